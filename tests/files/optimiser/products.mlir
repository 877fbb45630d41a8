// A product is known by its indexing maps, whatever it is called and whatever its elements are.
// RUN: toyc %s -emit=mlir-vector -opt -mcpu=x86-64-v3 --target=x86_64-linux-gnu --remarks -o out.mlir 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR < out.mlir

// CHECK: nest of 3x40x48x50: a matrix product{{.*}}vectors of 8
// IR-LABEL: @batch_with_swapped_operands
// IR: vector.fma {{.*}} vector<8xf32>
func.func @batch_with_swapped_operands(%a: tensor<3x50x48xf32>, %b: tensor<40x3x50xf32>, %c: tensor<3x40x48xf32>) -> tensor<3x40x48xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(k, n, i, j) -> (n, k, j)>, affine_map<(k, n, i, j) -> (i, n, k)>, affine_map<(k, n, i, j) -> (n, i, j)>],
      iterator_types = ["reduction", "parallel", "parallel", "parallel"]}
      ins(%a, %b : tensor<3x50x48xf32>, tensor<40x3x50xf32>) outs(%c : tensor<3x40x48xf32>) {
  ^bb0(%x: f32, %y: f32, %total: f32):
    %p = arith.mulf %x, %y : f32
    %s = arith.addf %p, %total : f32
    linalg.yield %s : f32
  } -> tensor<3x40x48xf32>
  return %r : tensor<3x40x48xf32>
}

// CHECK: nest of 20x20x20: a matrix product
// IR-LABEL: @integers_in_buffers
// IR: arith.muli {{.*}} vector<8xi32>
func.func @integers_in_buffers(%a: memref<20x20xi32>, %b: memref<20x20xi32>, %c: memref<20x20xi32>) {
  linalg.matmul ins(%a, %b : memref<20x20xi32>, memref<20x20xi32>) outs(%c : memref<20x20xi32>)
  return
}

// CHECK: left as plain loops: its output may overlap an input
// IR-LABEL: @overlapping
// IR-NOT: vector<
func.func @overlapping(%a: memref<20x20xf64>, %b: memref<20x20xf64>) {
  linalg.matmul ins(%a, %b : memref<20x20xf64>, memref<20x20xf64>) outs(%a : memref<20x20xf64>)
  return
}
