// RUN: toyc %s -emit=mlir --pass-pipeline='builtin.module(toy-simplify)' | FileCheck %s
// CHECK-LABEL: @forgets
// CHECK-NEXT: toy.print %arg0 : tensor<2xf64>
toy.func @forgets(%a: tensor<2xf64>) {
  %0 = toy.cast %a : tensor<2xf64> to tensor<2xf64>
  %1 = toy.cast %0 : tensor<2xf64> to tensor<*xf64>
  toy.print %1 : tensor<*xf64>
  toy.return
}
// CHECK-LABEL: @learns
// CHECK-NEXT: toy.cast
toy.func @learns(%a: tensor<*xf64>) {
  %0 = toy.cast %a : tensor<*xf64> to tensor<2xf64>
  toy.print %0 : tensor<2xf64>
  toy.return
}
