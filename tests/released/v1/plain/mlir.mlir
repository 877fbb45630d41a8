module {
  func.func @product(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>) -> tensor<2x2xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3x2xf32>) outs(%cst : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  func.func @add_to(%arg0: memref<4xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<4xi32>
      %1 = arith.addi %0, %arg1 : i32
      affine.store %1, %arg0[%arg2] : memref<4xi32>
    }
    return
  }
  func.func @divide(%arg0: i64, %arg1: i64) -> (i64, i64) {
    %0 = arith.divsi %arg0, %arg1 : i64
    %1 = arith.remsi %arg0, %arg1 : i64
    return %0, %1 : i64, i64
  }
  func.func @is_large(%arg0: f64) -> i1 {
    %cst = arith.constant 1.000000e+01 : f64
    %0 = math.cosh %arg0 : f64
    %1 = arith.cmpf ogt, %0, %cst : f64
    return %1 : i1
  }
}
