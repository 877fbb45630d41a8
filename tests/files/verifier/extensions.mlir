// RUN: toyc %s -split-input-file -verify-diagnostics -emit=mlir

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{names that it knows}}
  %0 = toy.compare "near" %a, %a : tensor<2xf64>
  toy.return
}

// -----

toy.func @f(%a: tensor<2x3xf64>) {
  // expected-error @+1 {{needs each axis}}
  %0 = toy.permute %a [0, 0] : tensor<2x3xf64> -> tensor<2x2xf64>
  toy.return
}

// -----

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{names an axis that its operands lack}}
  %0 = toy.concatenate %a, %a axis 1 : (tensor<2xf64>, tensor<2xf64>) -> tensor<4xf64>
  toy.return
}

// -----

toy.func @f(%a: tensor<4xf64>, %i: tensor<f64>) {
  // expected-error @+1 {{a slice that fits its axis}}
  %0 = toy.index %a[%i] sizes [3] steps [2] : (tensor<4xf64>, tensor<f64>) -> tensor<3xf64>
  toy.return
}

// -----

toy.func @f(%a: tensor<4xf64>, %i: tensor<f64>) {
  // expected-error @+1 {{needs a size and a step for each subscript}}
  %0 = toy.index %a[%i] sizes [] steps [] : (tensor<4xf64>, tensor<f64>) -> tensor<*xf64>
  toy.return
}

// -----

toy.func @f(%a: tensor<4xf64>, %i: tensor<f64>) {
  // expected-error @+1 {{cannot write a value of shape <4> to elements of shape <2>}}
  %0 = toy.update %a[%i] sizes [2] steps [1] = %a : (tensor<4xf64>, tensor<4xf64>, tensor<f64>) -> tensor<4xf64>
  toy.return
}

// -----

toy.func @f(%i: tensor<f64>) {
  // expected-error @+1 {{names that it knows}}
  toy.check "index" %i [] : tensor<f64>
  toy.return
}

// -----

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{does not name a built-in function that takes such operands}}
  %0 = toy.builtin "size"(%a, %a, %a) : (tensor<2xf64>, tensor<2xf64>, tensor<2xf64>) -> tensor<*xf64>
  toy.return
}

// -----

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{needs a condition of one element}}
  toy.if %a : (tensor<2xf64>) -> () { toy.yield } else { toy.yield }
  toy.return
}

// -----

toy.func @f(%c: tensor<f64>) {
  // expected-error @+1 {{yield a value for each result}}
  %0 = toy.if %c : (tensor<f64>) -> tensor<f64> { toy.yield %c : tensor<f64> } else { toy.yield }
  toy.return
}

// -----

toy.func @f() {
  // expected-error @+1 {{must yield one element from its first region}}
  toy.while () : () -> () { toy.yield } do { toy.yield }
  toy.return
}

// -----

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{needs a scalar as its count}}
  toy.repeat %a() : (tensor<2xf64>) -> () {
  ^bb0(%i: tensor<f64>):
    toy.yield
  }
  toy.return
}

// -----

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{with a `unit` for each operand}}
  toy.show ["a"](%a) : tensor<2xf64>
  toy.return
}

// -----

toy.func @f(%a: tensor<2xf64>) {
  // expected-error @+1 {{has the type of the first}}
  %0 = toy.grad @f(%a) : (tensor<2xf64>) -> tensor<3xf64>
  toy.return
}
