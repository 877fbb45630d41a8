// Upstream operations in a `toy.func`. The matmul accumulates into a value that is used again.
// RUN: runs %s | FileCheck %s
// RUN: resumes %s
// RUN: leak_free %s | FileCheck %s
// CHECK: 6.000000 18.000000
// CHECK-NEXT: 27.000000 54.000000
// CHECK-NEXT: 2.000000 4.000000
// CHECK-NEXT: 6.000000 8.000000
// CHECK-NEXT: 8.000000
toy.func private @twice(%a: tensor<*xf64>) -> tensor<*xf64> {
  %b = toy.add %a, %a : tensor<*xf64>
  toy.return %b : tensor<*xf64>
}
toy.func @main() {
  %a = toy.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf64>
  %u = toy.generic_call @twice(%a) : (tensor<2x2xf64>) -> tensor<*xf64>
  %b = toy.cast %u : tensor<*xf64> to tensor<2x2xf64>
  %p = linalg.matmul ins(%a, %b : tensor<2x2xf64>, tensor<2x2xf64>) outs(%b : tensor<2x2xf64>) -> tensor<2x2xf64>
  %k = toy.constant dense<[[10.0, 6.0], [9.0, -2.0]]> : tensor<2x2xf64>
  %q = toy.sub %p, %k : tensor<2x2xf64>
  toy.print %q : tensor<2x2xf64>
  toy.print %b : tensor<2x2xf64>
  %c1 = arith.constant 1 : index
  %x = tensor.extract %b[%c1, %c1] : tensor<2x2xf64>
  %y = tensor.from_elements %x : tensor<f64>
  toy.print %y : tensor<f64>
  toy.return
}
