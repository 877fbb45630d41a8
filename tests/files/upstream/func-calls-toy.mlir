// A `func.func` calls a generic Toy function, in a block that is not its first.
// RUN: returns 9 %s | FileCheck %s
// CHECK: 4.000000 9.000000
toy.func private @square(%a: tensor<*xf64>) -> tensor<*xf64> {
  %b = toy.mul %a, %a : tensor<*xf64>
  toy.return %b : tensor<*xf64>
}
func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %a = toy.constant dense<[2.0, 3.0]> : tensor<2xf64>
  cf.br ^next
^next:
  %b = toy.generic_call @square(%a) : (tensor<2xf64>) -> tensor<2xf64>
  toy.print %b : tensor<2xf64>
  %x = tensor.extract %b[%c1] : tensor<2xf64>
  %r = arith.fptosi %x : f64 to i32
  return %r : i32
}
