// Exercise 2a: finish `main`, so that it prints the transpose of %grid times itself.
//
// RUN: toyc %s | FileCheck %s
// RUN: toyc %s -emit=mlir | grep -c toy.constant | grep -x 1
// CHECK:      1.000000 16.000000
// CHECK-NEXT: 4.000000 25.000000
// CHECK-NEXT: 9.000000 36.000000
toy.func @main() {
  %grid = toy.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  toy.return
}
