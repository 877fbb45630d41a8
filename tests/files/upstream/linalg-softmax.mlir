// MLIR has no pass that turns this operation into loops. The error must name it.
// RUN: refused %s -emit=obj | FileCheck %s
// CHECK: error[E0053]: {{.*}}linalg.softmax
func.func @f(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %e = tensor.empty() : tensor<2x2xf32>
  %b = linalg.softmax dimension(1) ins(%a : tensor<2x2xf32>) outs(%e : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %b : tensor<2x2xf32>
}
