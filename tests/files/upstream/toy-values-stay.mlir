// Upstream operations that could work in place leave a Toy value as it was.
// RUN: runs %s | FileCheck %s
// CHECK: 11.000000 8.000000
toy.func @main() {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9.0 : f64
  %true = arith.constant true
  %a = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
  %b = scf.if %true -> tensor<2xf64> {
    %twice = toy.add %a, %a : tensor<2xf64>
    scf.yield %twice : tensor<2xf64>
  } else {
    scf.yield %a : tensor<2xf64>
  }
  %c = tensor.insert %nine into %b[%c0] : tensor<2xf64>
  %d = toy.add %c, %b : tensor<2xf64>
  toy.print %d : tensor<2xf64>
  toy.return
}
