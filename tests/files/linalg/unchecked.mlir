// With no `toy.check`, a bad subscript is clamped, and NaN is the least. Nothing outside a buffer is touched.
// RUN: runs %s | FileCheck %s --match-full-lines
// RUN: for flags in '' -opt; do leak_free %s $flags | diff plain.out -; done
// RUN: reads_back %s && resumes %s

toy.func @main() {
  // Large enough for the heap, where valgrind knows the bounds.
  %a = toy.range : tensor<5000xf64>
  %zero = toy.constant dense<0.0> : tensor<f64>
  %bad = toy.constant dense<[5000.0, 1.0e300, -5001.0, 2.5, 0x7FF8000000000000, 0xFFF0000000000000]> : tensor<6xf64>

  // CHECK: 4999 4999 0 2 0 0
  %gathered = toy.index %a[%bad] sizes [0] steps [1] : (tensor<5000xf64>, tensor<6xf64>) -> tensor<6xf64>
  toy.show [unit] (%gathered) digits 9 : tensor<6xf64>

  // CHECK-NEXT: 4999 9997 9997
  // CHECK-NEXT: 4999 9997 9997
  // CHECK-NEXT: 0 1 1
  // CHECK-NEXT: 2 5 3
  // CHECK-NEXT: 0 1 1
  // CHECK-NEXT: 0 1 1
  %six = toy.constant dense<6.0> : tensor<f64>
  toy.repeat %six () : (tensor<f64>) -> () {
  ^bb0(%k: tensor<f64>):
    %i = toy.index %bad[%k] sizes [0] steps [1] : (tensor<6xf64>, tensor<f64>) -> tensor<f64>
    %one = toy.index %a[%i] sizes [0] steps [1] : (tensor<5000xf64>, tensor<f64>) -> tensor<f64>
    %up = toy.index %a[%i] sizes [2] steps [1] : (tensor<5000xf64>, tensor<f64>) -> tensor<2xf64>
    %down = toy.index %a[%i] sizes [2] steps [-1] : (tensor<5000xf64>, tensor<f64>) -> tensor<2xf64>
    %ups = toy.sum %up : (tensor<2xf64>) -> tensor<f64>
    %downs = toy.sum %down : (tensor<2xf64>) -> tensor<f64>
    toy.show [unit, unit, unit] (%one, %ups, %downs) digits 9 : tensor<f64>, tensor<f64>, tensor<f64>
    toy.yield
  }

  // The elements 4999, 0 and 2 are cleared.
  // CHECK-NEXT: sum 12492499
  %cleared = toy.update %a[%bad] sizes [0] steps [1] = %zero : (tensor<5000xf64>, tensor<f64>, tensor<6xf64>) -> tensor<5000xf64>
  %total = toy.sum %cleared : (tensor<5000xf64>) -> tensor<f64>
  toy.show ["sum", unit] (%total) digits 9 : tensor<f64>

  // A count that is NaN is 0.
  // CHECK-NOT: never
  %nan = toy.constant dense<0x7FF8000000000000> : tensor<f64>
  toy.repeat %nan () : (tensor<f64>) -> () {
  ^bb0(%k: tensor<f64>):
    toy.show ["never"] ()
    toy.yield
  }
  toy.return
}
