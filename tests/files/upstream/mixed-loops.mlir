// Toy operations in an `scf.for`, and a `func.call` in a `toy.for`.
// RUN: runs %s | FileCheck %s
// RUN: resumes %s
// RUN: leak_free %s -opt | FileCheck %s
// CHECK: 8.000000 16.000000
// CHECK-NEXT: 4096.000000 65536.000000
// CHECK-NEXT: 1.000000 2.000000
func.func private @square(%a: tensor<2xf64>) -> tensor<2xf64> {
  %b = arith.mulf %a, %a : tensor<2xf64>
  return %b : tensor<2xf64>
}
toy.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %a = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
  %b = scf.for %i = %c0 to %c3 step %c1 iter_args(%x = %a) -> tensor<2xf64> {
    %y = toy.add %x, %x : tensor<2xf64>
    scf.yield %y : tensor<2xf64>
  }
  toy.print %b : tensor<2xf64>
  %c = toy.for %i in 2 iter_args(%x = %b) : (tensor<2xf64>) -> tensor<2xf64> {
    %y = func.call @square(%x) : (tensor<2xf64>) -> tensor<2xf64>
    toy.yield %y : tensor<2xf64>
  }
  toy.print %c : tensor<2xf64>
  toy.print %a : tensor<2xf64>
  toy.return
}
