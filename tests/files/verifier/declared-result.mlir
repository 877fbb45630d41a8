// RUN: refused %s | FileCheck %s
// CHECK: does not return the shape that it declares

toy.func private @same(%a: tensor<*xf64>) -> tensor<3xf64> {
  toy.return %a : tensor<*xf64>
}

toy.func @main() {
  %0 = toy.constant dense<1.0> : tensor<2xf64>
  %1 = toy.generic_call @same(%0) : (tensor<2xf64>) -> tensor<*xf64>
  toy.print %1 : tensor<*xf64>
  toy.return
}
