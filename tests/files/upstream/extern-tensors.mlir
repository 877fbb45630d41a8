// A declared function on tensors is called as Toy's `extern` is.
// RUN: echo 'void g(const double *a, double *r) { r[0] = a[1]; r[1] = a[0]; }' | cc -xc -shared -fPIC - -o g.so
// RUN: runs %s -load=./g.so | FileCheck %s
// CHECK: 2.000000 1.000000
func.func private @g(tensor<2xf64>) -> tensor<2xf64>
func.func @main() {
  %a = arith.constant dense<[1.0, 2.0]> : tensor<2xf64>
  %b = call @g(%a) : (tensor<2xf64>) -> tensor<2xf64>
  toy.print %b : tensor<2xf64>
  return
}
