// Toy operations in a `func.func`, taking and giving upstream values.
// RUN: runs %s | FileCheck %s
// RUN: resumes %s
// RUN: leak_free %s -opt | FileCheck %s
// CHECK: 2.000000 6.000000
// CHECK-NEXT: 4.000000 8.000000
// CHECK-NEXT: 8.000000 96.000000
// CHECK-NEXT: 96.000000 128.000000
func.func private @twice(%a: tensor<2x2xf64>) -> tensor<2x2xf64> {
  %b = toy.add %a, %a : tensor<2x2xf64>
  return %b : tensor<2x2xf64>
}
func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf64>
  %b = call @twice(%a) : (tensor<2x2xf64>) -> tensor<2x2xf64>
  %c = toy.transpose(%b : tensor<2x2xf64>) to tensor<2x2xf64>
  toy.print %c : tensor<2x2xf64>
  %d = arith.mulf %b, %c : tensor<2x2xf64>
  %e = call @twice(%d) : (tensor<2x2xf64>) -> tensor<2x2xf64>
  %f = toy.constant dense<[[1.0, 2.0], [2.0, 1.0]]> : tensor<2x2xf64>
  %g = toy.mul %e, %f : tensor<2x2xf64>
  toy.print %g : tensor<2x2xf64>
  return
}
