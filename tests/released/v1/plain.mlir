// MLIR's own dialects, with exports on tensors, buffers and integers. `plain.c` calls them.
func.func @product(%a: tensor<2x3xf32>, %b: tensor<3x2xf32>) -> tensor<2x2xf32> {
  %zero = arith.constant dense<0.0> : tensor<2x2xf32>
  %c = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x2xf32>) outs(%zero : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %c : tensor<2x2xf32>
}

func.func @add_to(%values: memref<4xi32>, %step: i32) {
  affine.for %i = 0 to 4 {
    %old = affine.load %values[%i] : memref<4xi32>
    %new = arith.addi %old, %step : i32
    affine.store %new, %values[%i] : memref<4xi32>
  }
  return
}

func.func @divide(%a: i64, %b: i64) -> (i64, i64) {
  %quotient = arith.divsi %a, %b : i64
  %remainder = arith.remsi %a, %b : i64
  return %quotient, %remainder : i64, i64
}

func.func @is_large(%x: f64) -> i1 {
  %limit = arith.constant 10.0 : f64
  %cosh = math.cosh %x : f64
  %large = arith.cmpf ogt, %cosh, %limit : f64
  return %large : i1
}
