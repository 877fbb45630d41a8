module {
  memref.global "private" constant @__constant_2x2xf32 : memref<2x2xf32> = dense<0.000000e+00> {alignment = 64 : i64} loc("plain.mlir":3:11)
  func.func @product(%arg0: memref<2x3xf32> {llvm.readonly} loc("plain.mlir":2:1), %arg1: memref<3x2xf32> {llvm.readonly} loc("plain.mlir":2:1), %arg2: memref<2x2xf32> loc("plain.mlir":2:1)) attributes {toy.parameters = ["", "", "result"]} {
    %0 = call @toy.product(%arg0, %arg1) : (memref<2x3xf32>, memref<3x2xf32>) -> memref<2x2xf32> loc("plain.mlir":2:1)
    memref.copy %0, %arg2 : memref<2x2xf32> to memref<2x2xf32> loc("plain.mlir":2:1)
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %0 : memref<2x2xf32> -> memref<f32>, index, index, index, index, index loc("plain.mlir":2:1)
    memref.dealloc %base_buffer : memref<f32> loc("plain.mlir":2:1)
    return loc("plain.mlir":2:1)
  } loc("plain.mlir":2:1)
  func.func private @toy.product(%arg0: memref<2x3xf32> loc("plain.mlir":2:20), %arg1: memref<3x2xf32> loc("plain.mlir":2:41)) -> memref<2x2xf32> {
    %c3 = arith.constant 3 : index loc("plain.mlir":4:8)
    %c1 = arith.constant 1 : index loc(unknown)
    %c2 = arith.constant 2 : index loc(unknown)
    %c0 = arith.constant 0 : index loc(unknown)
    %0 = memref.get_global @__constant_2x2xf32 : memref<2x2xf32> loc("plain.mlir":3:11)
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xf32> loc("plain.mlir":4:8)
    memref.copy %0, %alloc : memref<2x2xf32> to memref<2x2xf32> loc("plain.mlir":4:8)
    scf.for %arg2 = %c0 to %c2 step %c1 {
      scf.for %arg3 = %c0 to %c2 step %c1 {
        scf.for %arg4 = %c0 to %c3 step %c1 {
          %1 = memref.load %arg0[%arg2, %arg4] : memref<2x3xf32> loc("plain.mlir":4:8)
          %2 = memref.load %arg1[%arg4, %arg3] : memref<3x2xf32> loc("plain.mlir":4:8)
          %3 = memref.load %alloc[%arg2, %arg3] : memref<2x2xf32> loc("plain.mlir":4:8)
          %4 = arith.mulf %1, %2 : f32 loc(unknown)
          %5 = arith.addf %3, %4 : f32 loc(unknown)
          memref.store %5, %alloc[%arg2, %arg3] : memref<2x2xf32> loc("plain.mlir":4:8)
        } loc("plain.mlir":4:8)
      } loc("plain.mlir":4:8)
    } loc("plain.mlir":4:8)
    return %alloc : memref<2x2xf32> loc("plain.mlir":5:3)
  } loc("plain.mlir":2:1)
  func.func @add_to(%arg0: memref<4xi32> loc("plain.mlir":8:19), %arg1: i32 loc("plain.mlir":8:43)) {
    affine.for %arg2 loc("plain.mlir":9:14) = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<4xi32> loc("plain.mlir":10:12)
      %1 = arith.addi %0, %arg1 : i32 loc("plain.mlir":11:12)
      affine.store %1, %arg0[%arg2] : memref<4xi32> loc("plain.mlir":12:5)
    } loc("plain.mlir":9:3)
    return loc("plain.mlir":14:3)
  } loc("plain.mlir":8:1)
  func.func @divide(%arg0: i64 loc("plain.mlir":17:1), %arg1: i64 loc("plain.mlir":17:1), %arg2: memref<i64> loc("plain.mlir":17:1), %arg3: memref<i64> loc("plain.mlir":17:1)) attributes {toy.parameters = ["", "", "result", "result"]} {
    %0:2 = call @toy.divide(%arg0, %arg1) : (i64, i64) -> (i64, i64) loc("plain.mlir":17:1)
    memref.store %0#0, %arg2[] : memref<i64> loc("plain.mlir":17:1)
    memref.store %0#1, %arg3[] : memref<i64> loc("plain.mlir":17:1)
    return loc("plain.mlir":17:1)
  } loc("plain.mlir":17:1)
  func.func private @toy.divide(%arg0: i64 loc("plain.mlir":17:19), %arg1: i64 loc("plain.mlir":17:28)) -> (i64, i64) {
    %0 = arith.divsi %arg0, %arg1 : i64 loc("plain.mlir":18:15)
    %1 = arith.remsi %arg0, %arg1 : i64 loc("plain.mlir":19:16)
    return %0, %1 : i64, i64 loc("plain.mlir":20:3)
  } loc("plain.mlir":17:1)
  func.func @is_large(%arg0: f64 loc("plain.mlir":23:21)) -> i1 {
    %cst = arith.constant 1.000000e+01 : f64 loc("plain.mlir":24:12)
    %0 = math.cosh %arg0 : f64 loc("plain.mlir":25:11)
    %1 = arith.cmpf ogt, %0, %cst : f64 loc("plain.mlir":26:12)
    return %1 : i1 loc("plain.mlir":27:3)
  } loc("plain.mlir":23:1)
} loc("plain.mlir":0:0)
