// `linalg.pack` and `unpack` become pads, reshapes and transposes.
// RUN: toyc %s -toy-decompose | not grep 'linalg.*pack'
// RUN: runs %s | FileCheck %s

func.func @main() {
  %x = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %padding = arith.constant -1.0 : f64
  %room = tensor.empty() : tensor<2x1x2x2xf64>
  %tiles = linalg.pack %x padding_value(%padding : f64) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
    inner_tiles = [2, 2] into %room : tensor<2x3xf64> -> tensor<2x1x2x2xf64>
  %flat = tensor.collapse_shape %tiles [[0, 1, 2, 3]] : tensor<2x1x2x2xf64> into tensor<8xf64>
  toy.print %flat : tensor<8xf64>
  // CHECK: 1.000000 2.000000 4.000000 5.000000 3.000000 -1.000000 6.000000 -1.000000

  %back = tensor.empty() : tensor<2x3xf64>
  %y = linalg.unpack %tiles outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 2]
    into %back : tensor<2x1x2x2xf64> -> tensor<2x3xf64>
  toy.print %y : tensor<2x3xf64>
  // CHECK-NEXT: 1.000000 2.000000 3.000000
  // CHECK-NEXT: 4.000000 5.000000 6.000000
  return
}
