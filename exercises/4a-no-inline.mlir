// Exercise 4a: keep MLIR's inliner from inlining a function that has the attribute `no_inline`.
//
// RUN: toyc %s -inline | FileCheck %s --implicit-check-not=@plain
toy.func private @plain(%x: tensor<f64>) {
  toy.print %x : tensor<f64>
  toy.return
}
toy.func private @marked(%x: tensor<f64>) attributes {no_inline} {
  toy.print %x : tensor<f64>
  toy.return
}
// CHECK: @main
// CHECK: toy.generic_call @marked
toy.func @main() {
  %0 = toy.constant dense<1.0> : tensor<f64>
  toy.generic_call @plain(%0) : (tensor<f64>) -> ()
  toy.generic_call @marked(%0) : (tensor<f64>) -> ()
  toy.return
}
