// Planning must not share a buffer that lives on under another name, or across a branch.
// RUN: returns 12 %s
// RUN: ends_with 12 leak_free %s
func.func private @same(%m: memref<600xf64>) -> memref<600xf64> {
  return %m : memref<600xf64>
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %five = arith.constant 5.0 : f64
  %seven = arith.constant 7.0 : f64
  %a = memref.alloc() : memref<600xf64>
  memref.store %five, %a[%c0] : memref<600xf64>
  %alias = call @same(%a) : (memref<600xf64>) -> memref<600xf64>
  %b = memref.alloc() : memref<600xf64>
  memref.store %seven, %b[%c0] : memref<600xf64>
  cf.br ^next(%b : memref<600xf64>)
^next(%c: memref<600xf64>):
  %x = memref.load %alias[%c0] : memref<600xf64>
  %y = memref.load %c[%c0] : memref<600xf64>
  %z = arith.addf %x, %y : f64
  %r = arith.fptosi %z : f64 to i32
  memref.dealloc %a : memref<600xf64>
  memref.dealloc %c : memref<600xf64>
  return %r : i32
}
