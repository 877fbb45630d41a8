// RUN: returns 64 %s
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %zero = arith.constant 0 : i32
  %limit = arith.constant 50 : i32
  %m = memref.alloca() : memref<5xi32>
  scf.forall (%i) in (5) {
    %v = arith.index_cast %i : index to i32
    memref.store %v, %m[%i] : memref<5xi32>
  }
  %ten = scf.parallel (%i) = (%c0) to (%c5) step (%c1) init (%zero) -> i32 {
    %v = memref.load %m[%i] : memref<5xi32>
    scf.reduce(%v : i32) {
    ^bb0(%a: i32, %b: i32):
      %r = arith.addi %a, %b : i32
      scf.reduce.return %r : i32
    }
  }
  %sixty = scf.while (%a = %ten) : (i32) -> i32 {
    %go = arith.cmpi sle, %a, %limit : i32
    scf.condition(%go) %a : i32
  } do {
  ^bb0(%a: i32):
    %b = arith.addi %a, %ten : i32
    scf.yield %b : i32
  }
  %r = scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %sixty) -> i32 {
    %b = scf.index_switch %i -> i32
    case 4 {
      %v = memref.load %m[%i] : memref<5xi32>
      scf.yield %v : i32
    }
    default { scf.yield %zero : i32 }
    %c = arith.addi %a, %b : i32
    scf.yield %c : i32
  }
  return %r : i32
}
