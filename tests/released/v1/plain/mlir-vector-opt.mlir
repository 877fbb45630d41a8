module {
  memref.global "private" constant @__constant_2x2xf32 : memref<2x2xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  func.func @product(%arg0: memref<2x3xf32> {llvm.readonly}, %arg1: memref<3x2xf32> {llvm.readonly}, %arg2: memref<2x2xf32>) attributes {toy.parameters = ["", "", "result"]} {
    %0 = call @toy.product(%arg0, %arg1) : (memref<2x3xf32>, memref<3x2xf32>) -> memref<2x2xf32>
    memref.copy %0, %arg2 : memref<2x2xf32> to memref<2x2xf32>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %0 : memref<2x2xf32> -> memref<f32>, index, index, index, index, index
    memref.dealloc %base_buffer : memref<f32>
    return
  }
  func.func private @toy.product(%arg0: memref<2x3xf32>, %arg1: memref<3x2xf32>) -> memref<2x2xf32> {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @__constant_2x2xf32 : memref<2x2xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xf32>
    memref.copy %0, %alloc : memref<2x2xf32> to memref<2x2xf32>
    scf.for %arg2 = %c0 to %c2 step %c1 {
      scf.for %arg3 = %c0 to %c2 step %c1 {
        scf.for %arg4 = %c0 to %c3 step %c1 {
          %1 = memref.load %arg0[%arg2, %arg4] : memref<2x3xf32>
          %2 = memref.load %arg1[%arg4, %arg3] : memref<3x2xf32>
          %3 = memref.load %alloc[%arg2, %arg3] : memref<2x2xf32>
          %4 = arith.mulf %1, %2 : f32
          %5 = arith.addf %3, %4 : f32
          memref.store %5, %alloc[%arg2, %arg3] : memref<2x2xf32>
        }
      }
    }
    return %alloc : memref<2x2xf32>
  }
  func.func @add_to(%arg0: memref<4xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<4xi32>
      %1 = arith.addi %0, %arg1 : i32
      affine.store %1, %arg0[%arg2] : memref<4xi32>
    }
    return
  }
  func.func @divide(%arg0: i64, %arg1: i64, %arg2: memref<i64>, %arg3: memref<i64>) attributes {toy.parameters = ["", "", "result", "result"]} {
    %0:2 = call @toy.divide(%arg0, %arg1) : (i64, i64) -> (i64, i64)
    memref.store %0#0, %arg2[] : memref<i64>
    memref.store %0#1, %arg3[] : memref<i64>
    return
  }
  func.func private @toy.divide(%arg0: i64, %arg1: i64) -> (i64, i64) {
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
