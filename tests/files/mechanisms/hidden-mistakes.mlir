// These shapes are wrong, but an unknown one lies between them, so the IR is valid. It must stay so.
// RUN: toyc %s -canonicalize | toyc -x mlir -toy-simplify | FileCheck %s
// RUN: toyc %s -sccp -o /dev/null

// CHECK-LABEL: @transposes
// CHECK-COUNT-2: toy.transpose
toy.func @transposes(%x: tensor<2x3xf64>) -> tensor<3x2xf64> {
  %0 = toy.transpose(%x : tensor<2x3xf64>) to tensor<*xf64>
  %1 = toy.transpose(%0 : tensor<*xf64>) to tensor<3x2xf64>
  toy.return %1 : tensor<3x2xf64>
}
// CHECK-LABEL: @casts
// CHECK-COUNT-2: toy.cast
toy.func @casts(%x: tensor<2xf64>) -> tensor<3xf64> {
  %0 = toy.cast %x : tensor<2xf64> to tensor<*xf64>
  %1 = toy.cast %0 : tensor<*xf64> to tensor<3xf64>
  toy.return %1 : tensor<3xf64>
}
// CHECK-LABEL: @returns
// CHECK: to tensor<*xf64>
toy.func @returns() -> tensor<3xf64> {
  %0 = toy.constant dense<1.0> : tensor<2xf64> to tensor<*xf64>
  toy.return %0 : tensor<*xf64>
}
// CHECK-LABEL: @adds
// CHECK: toy.cast
toy.func @adds(%x: tensor<2xf64>) -> tensor<3xf64> {
  %0 = toy.cast %x : tensor<2xf64> to tensor<*xf64>
  %1 = toy.add %0, %0 : (tensor<*xf64>, tensor<*xf64>) -> tensor<3xf64>
  toy.return %1 : tensor<3xf64>
}
