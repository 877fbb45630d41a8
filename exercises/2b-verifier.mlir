// Exercise 2b: have the verifier refuse a reshape that changes the number of elements.
//
// RUN: toyc %s -split-input-file -verify-diagnostics
toy.func @wrong(%x: tensor<2x3xf64>) {
  // expected-error @+1 {{makes 4 elements of 6}}
  %0 = toy.reshape(%x : tensor<2x3xf64>) to tensor<4xf64>
  toy.return
}

// -----

// These must stay valid: the same count, one element that is repeated, and a count that is not known yet.
toy.func @right(%x: tensor<2x3xf64>, %one: tensor<f64>, %any: tensor<*xf64>) {
  %0 = toy.reshape(%x : tensor<2x3xf64>) to tensor<6xf64>
  %1 = toy.reshape(%one : tensor<f64>) to tensor<4xf64>
  %2 = toy.reshape(%any : tensor<*xf64>) to tensor<4xf64>
  toy.return
}
