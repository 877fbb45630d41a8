// RUN: toyc %s -split-input-file -verify-diagnostics | FileCheck %s
// RUN: ends_with 1 toyc %s -split-input-file -o out.mlir 2>&1 | FileCheck %s --check-prefix=SHOWN; test ! -e out.mlir
// RUN: sed 's/{{cast incompatible/{{something else/' %s > wrong.mlir
// RUN: ends_with 1 toyc wrong.mlir -split-input-file -verify-diagnostics 2>&1 > /dev/null | FileCheck %s --check-prefix=WRONG

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{cast incompatible}}
  %0 = toy.cast %a : tensor<2xf64> to tensor<3xf64>
  toy.return
}
// SHOWN: expected-diagnostics.mlir:[[@LINE-3]]:8
// WRONG: error[E0065]: unexpected error: 'toy.cast' op
// WRONG: error[E0065]: expected error "something else" was not produced

// -----

// CHECK: toy.func @sound
toy.func @sound() {
  toy.return
}

// -----

// expected-note @below {{see existing symbol}}
toy.func @twice() { toy.return }
// expected-error @below {{redefinition}}
toy.func @twice() { toy.return }
// SHOWN: expected-diagnostics.mlir:[[@LINE-1]]:1
