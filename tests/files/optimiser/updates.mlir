// A tensor is updated in place when its old value is dead, and copied when it is not.
// RUN: toyc %s -emit=mlir --pass-pipeline='builtin.module(toy-to-affine{fuse})' | FileCheck %s
// RUN: resumes %s && FileCheck %s --check-prefix=OUT < whole.out
// RUN: leak_free %s -opt | FileCheck %s --check-prefix=OUT

// One buffer, and one loop over a row in each iteration.
// CHECK-LABEL: @fill_rows
// CHECK:       memref.alloc
// CHECK-NOT:   memref.alloc
// CHECK:       scf.for
// CHECK-NOT:   memref.alloc
// CHECK:       affine.for %{{.*}} = 0 to 40
// CHECK-NOT:   affine.for
// CHECK:       memref.load
func.func private @fill_rows(%count: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zeros = arith.constant dense<0.0> : tensor<5x40xf32>
  %r = scf.for %i = %c0 to %count step %c1 iter_args(%a = %zeros) -> tensor<5x40xf32> {
    %n = arith.index_cast %i : index to i32
    %x = arith.sitofp %n : i32 to f32
    %row = tensor.splat %x : tensor<40xf32>
    %new = tensor.insert_slice %row into %a[%i, 0] [1, 40] [1, 1] : tensor<40xf32> into tensor<5x40xf32>
    scf.yield %new : tensor<5x40xf32>
  }
  %last = arith.subi %count, %c1 : index
  %x = tensor.extract %r[%last, %c1] : tensor<5x40xf32>
  return %x : f32
}

// The two parts overlap, and the old tensor is read afterwards.
func.func private @shift(%a: tensor<4xi64>) -> (tensor<4xi64>, tensor<4xi64>) {
  %e = tensor.empty() : tensor<4xi64>
  %old = linalg.add ins(%a, %a : tensor<4xi64>, tensor<4xi64>) outs(%e : tensor<4xi64>) -> tensor<4xi64>
  %head = tensor.extract_slice %old[0] [3] [1] : tensor<4xi64> to tensor<3xi64>
  %once = tensor.insert_slice %head into %old[1] [3] [1] : tensor<3xi64> into tensor<4xi64>
  %next = tensor.extract_slice %once[0] [3] [1] : tensor<4xi64> to tensor<3xi64>
  %twice = tensor.insert_slice %next into %once[1] [3] [1] : tensor<3xi64> into tensor<4xi64>
  return %old, %twice : tensor<4xi64>, tensor<4xi64>
}

// Fibonacci numbers, by a swap in a loop that tests a tensor; and a branch on them.
// CHECK-LABEL: @fibonacci
// CHECK:       scf.while
// CHECK:       scf.if
// CHECK-NOT:   tensor<
func.func private @fibonacci(%limit: i64) -> tensor<i64> {
  %one = arith.constant dense<1> : tensor<i64>
  %r:2 = scf.while (%a = %one, %b = %one) : (tensor<i64>, tensor<i64>) -> (tensor<i64>, tensor<i64>) {
    %x = tensor.extract %b[] : tensor<i64>
    %more = arith.cmpi slt, %x, %limit : i64
    scf.condition(%more) %b, %a : tensor<i64>, tensor<i64>
  } do {
  ^bb0(%b: tensor<i64>, %a: tensor<i64>):
    %sum = linalg.add ins(%a, %b : tensor<i64>, tensor<i64>) outs(%a : tensor<i64>) -> tensor<i64>
    scf.yield %b, %sum : tensor<i64>, tensor<i64>
  }
  %x = tensor.extract %r#0[] : tensor<i64>
  %is_exact = arith.cmpi eq, %x, %limit : i64
  %chosen = scf.if %is_exact -> tensor<i64> {
    scf.yield %r#0 : tensor<i64>
  } else {
    scf.yield %r#1 : tensor<i64>
  }
  return %chosen : tensor<i64>
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %filled = call @fill_rows(%c5) : (index) -> f32
  vector.print %filled : f32
  // OUT: {{^}}4{{$}}

  %a = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi64>
  %old, %twice = call @shift(%a) : (tensor<4xi64>) -> (tensor<4xi64>, tensor<4xi64>)
  %x = tensor.extract %old[%c3] : tensor<4xi64>
  %y = tensor.extract %twice[%c3] : tensor<4xi64>
  vector.print %x : i64
  vector.print %y : i64
  // OUT-NEXT: 8
  // OUT-NEXT: 4

  %limit = arith.constant 100 : i64
  %f = call @fibonacci(%limit) : (i64) -> tensor<i64>
  %z = tensor.extract %f[] : tensor<i64>
  vector.print %z : i64
  // OUT-NEXT: 89
  return
}
