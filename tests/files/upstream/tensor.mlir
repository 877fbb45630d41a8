// RUN: returns 13 %s
// RUN: ends_with 13 leak_free %s
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %a = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k = arith.addi %i, %j : index
    %v = arith.index_cast %k : index to i32
    tensor.yield %v : i32
  } : tensor<3x3xi32>
  %b = tensor.extract_slice %a[1, 1] [2, 2] [1, 1] : tensor<3x3xi32> to tensor<2x2xi32>
  %c = tensor.collapse_shape %b [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %d = tensor.pad %c low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %nine : i32
  } : tensor<4xi32> to tensor<5xi32>
  %e = arith.addi %d, %d : tensor<5xi32>
  %f = tensor.concat dim(0) %e, %d : (tensor<5xi32>, tensor<5xi32>) -> tensor<10xi32>
  %g = tensor.insert %nine into %f[%c1] : tensor<10xi32>
  %x = tensor.extract %f[%c1] : tensor<10xi32>
  %y = tensor.extract %g[%c1] : tensor<10xi32>
  %r = arith.addi %x, %y : i32
  return %r : i32
}
