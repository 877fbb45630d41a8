// A rewrite keeps the type that another dialect's operation was given.
// RUN: toyc %s -canonicalize | FileCheck %s
// RUN: toyc %s -inline | FileCheck %s --check-prefix=INLINED
// `toy-simplify` leaves those dialects alone.
// RUN: toyc %s -toy-simplify | grep arith.addf
toy.func private @same(%x: tensor<2xf64>) -> tensor<*xf64> {
  toy.return %x : tensor<2xf64>
}
func.func @f(%x: tensor<2xf64>) -> (tensor<*xf64>, tensor<*xf64>, f64) {
  %0 = toy.transpose(%x : tensor<2xf64>) to tensor<*xf64>
  %1 = toy.transpose(%0 : tensor<*xf64>) to tensor<*xf64>
  %2 = toy.generic_call @same(%x) : (tensor<2xf64>) -> tensor<*xf64>
  %one = arith.constant 1.0 : f64
  %two = arith.addf %one, %one : f64
  return %1, %2, %two : tensor<*xf64>, tensor<*xf64>, f64
}
// CHECK:        toy.cast %arg0 : tensor<2xf64> to tensor<*xf64>
// CHECK-NOT:    toy.transpose
// INLINED-NOT:  toy.generic_call
// INLINED:      return {{.*}} : tensor<*xf64>, tensor<*xf64>, f64
