// The two transposes make a cycle, so their pattern fails. Constants must go on answering MLIR after that.
// RUN: ends_with 1 valgrind -q --error-exitcode=99 toyc %s -canonicalize 2>&1 | grep 'comes from that operation'
%0 = toy.transpose(%1 : tensor<2xf64>) to tensor<2xf64>
%1 = toy.transpose(%0 : tensor<2xf64>) to tensor<2xf64>
toy.print %1 : tensor<2xf64>
toy.func @main() {
  %2 = toy.constant dense<1.0> : tensor<2xf64>
  %3 = toy.reshape(%2 : tensor<2xf64>) to tensor<2x1xf64>
  toy.print %3 : tensor<2x1xf64>
  toy.return
}
