// Exercise 3b: fold the transpose of a vector, or of a scalar, to its operand.
//
// RUN: toyc %s -canonicalize | FileCheck %s
// A pattern would do for that line. Only a folder lets `sccp` see the constant go through.
// RUN: toyc %s -sccp | FileCheck %s --check-prefix=SCCP

// CHECK-LABEL: @ranks
toy.func @ranks(%vector: tensor<3xf64>, %square: tensor<3x3xf64>, %any: tensor<*xf64>, %scalar: tensor<f64>) {
  // CHECK-NEXT: toy.print %arg3
  %4 = toy.transpose(%scalar : tensor<f64>) to tensor<f64>
  toy.print %4 : tensor<f64>
  // CHECK-NEXT: toy.print %arg0
  %0 = toy.transpose(%vector : tensor<3xf64>) to tensor<3xf64>
  toy.print %0 : tensor<3xf64>
  // CHECK-NEXT: toy.transpose(%arg1
  %1 = toy.transpose(%square : tensor<3x3xf64>) to tensor<3x3xf64>
  toy.print %1 : tensor<3x3xf64>
  // CHECK: toy.transpose(%arg2
  %2 = toy.transpose(%any : tensor<*xf64>) to tensor<*xf64>
  toy.print %2 : tensor<*xf64>
  // A folder's answer must have exactly the type of the result, so this one has to stay.
  // CHECK: toy.transpose(%arg0
  %3 = toy.transpose(%vector : tensor<3xf64>) to tensor<*xf64>
  toy.print %3 : tensor<*xf64>
  toy.return
}

// SCCP-LABEL: @constant
// SCCP-NOT:   toy.transpose
toy.func @constant() {
  %0 = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
  %1 = toy.transpose(%0 : tensor<2xf64>) to tensor<2xf64>
  toy.print %1 : tensor<2xf64>
  toy.return
}
