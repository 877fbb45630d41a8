// Exercise 4b: give `toy.generic_call` the shape inference interface. Its result has the type that the
// callee declares. Mind that a call may have no result.
//
// RUN: toyc %s -emit=mlir --pass-pipeline='builtin.module(toy.func(toy-infer-shapes))' | FileCheck %s
// RUN: toyc %s | grep -x '3.000000 '
toy.func private @other() -> tensor<5xf64> {
  %0 = toy.constant dense<0.0> : tensor<5xf64>
  toy.return %0 : tensor<5xf64>
}
toy.func private @make() -> tensor<2x1xf64> {
  %0 = toy.constant dense<3.0> : tensor<2x1xf64>
  toy.return %0 : tensor<2x1xf64>
}
toy.func private @nothing() {
  toy.return
}
// CHECK: @main
// CHECK: toy.generic_call @make() : () -> tensor<2x1xf64>
// CHECK: toy.transpose({{.*}}) to tensor<1x2xf64>
toy.func @main() {
  toy.generic_call @nothing() : () -> ()
  %0 = toy.generic_call @make() : () -> tensor<*xf64>
  %1 = toy.transpose(%0 : tensor<*xf64>) to tensor<*xf64>
  toy.print %0 : tensor<*xf64>
  toy.return
}
