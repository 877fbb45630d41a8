// RUN: returns 22 %s
// RUN: ends_with 22 leak_free %s -opt
func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %e = tensor.empty() : tensor<2x2xf32>
  %z = linalg.fill ins(%zero : f32) outs(%e : tensor<2x2xf32>) -> tensor<2x2xf32>
  %b = linalg.transpose ins(%a : tensor<2x2xf32>) outs(%e : tensor<2x2xf32>) permutation = [1, 0]
  %p = linalg.matmul ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%z : tensor<2x2xf32>) -> tensor<2x2xf32>
  %u = arith.constant dense<0.5> : tensor<2x2xf32>
  %h = linalg.mul ins(%p, %u : tensor<2x2xf32>, tensor<2x2xf32>) outs(%e : tensor<2x2xf32>) -> tensor<2x2xf32>
  %start = arith.constant dense<4.0> : tensor<2xf32>
  %rows = linalg.reduce { arith.addf } ins(%h : tensor<2x2xf32>) outs(%start : tensor<2xf32>) dimensions = [1]
  %x = tensor.extract %rows[%c1] : tensor<2xf32>
  %r = arith.fptosi %x : f32 to i32
  return %r : i32
}
