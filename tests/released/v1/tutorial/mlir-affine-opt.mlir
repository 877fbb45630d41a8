module {
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %cst_1 = arith.constant 3.000000e+00 : f64
    %cst_2 = arith.constant 4.000000e+00 : f64
    %cst_3 = arith.constant 5.000000e+00 : f64
    %cst_4 = arith.constant 6.000000e+00 : f64
    %cst_5 = arith.constant 0.000000e+00 : f64
    %cst_6 = arith.constant 4.500000e+00 : f64
    %alloc = memref.alloc() : memref<2x2xf64>
    %alloc_7 = memref.alloc() : memref<6xf64>
    %alloc_8 = memref.alloc() : memref<2x2xf64>
    %alloc_9 = memref.alloc() : memref<3x2xf64>
    %alloc_10 = memref.alloc() : memref<2x3xf64>
    %alloc_11 = memref.alloc() : memref<3x2xf64>
    %alloc_12 = memref.alloc() : memref<2x3xf64>
    affine.store %cst, %alloc_12[0, 0] : memref<2x3xf64>
    affine.store %cst_0, %alloc_12[0, 1] : memref<2x3xf64>
    affine.store %cst_1, %alloc_12[0, 2] : memref<2x3xf64>
    affine.store %cst_2, %alloc_12[1, 0] : memref<2x3xf64>
    affine.store %cst_3, %alloc_12[1, 1] : memref<2x3xf64>
    affine.store %cst_4, %alloc_12[1, 2] : memref<2x3xf64>
    affine.for %arg0 = 0 to 3 {
      affine.for %arg1 = 0 to 2 {
        %0 = affine.load %alloc_12[%arg1, %arg0] : memref<2x3xf64>
        affine.store %0, %alloc_11[%arg0, %arg1] : memref<3x2xf64>
      }
    } {toy.nest}
    affine.store %cst_0, %alloc_10[0, 0] : memref<2x3xf64>
    affine.store %cst_5, %alloc_10[0, 1] : memref<2x3xf64>
    affine.store %cst_0, %alloc_10[0, 2] : memref<2x3xf64>
    affine.store %cst_5, %alloc_10[1, 0] : memref<2x3xf64>
    affine.store %cst_0, %alloc_10[1, 1] : memref<2x3xf64>
    affine.store %cst_5, %alloc_10[1, 2] : memref<2x3xf64>
    affine.for %arg0 = 0 to 3 {
      affine.for %arg1 = 0 to 2 {
        %0 = affine.load %alloc_10[%arg1, %arg0] : memref<2x3xf64>
        affine.store %0, %alloc_9[%arg0, %arg1] : memref<3x2xf64>
      }
    } {toy.nest}
    affine.store %cst, %alloc_8[0, 0] : memref<2x2xf64>
    affine.store %cst_0, %alloc_8[0, 1] : memref<2x2xf64>
    affine.store %cst_1, %alloc_8[1, 0] : memref<2x2xf64>
    affine.store %cst_6, %alloc_8[1, 1] : memref<2x2xf64>
    %reinterpret_cast = memref.reinterpret_cast %alloc_11 to offset: [0], sizes: [6], strides: [1] : memref<3x2xf64> to memref<6xf64>
    %reinterpret_cast_13 = memref.reinterpret_cast %alloc_9 to offset: [0], sizes: [6], strides: [1] : memref<3x2xf64> to memref<6xf64>
    affine.for %arg0 = 0 to 6 {
      %0 = affine.load %reinterpret_cast[%arg0] : memref<6xf64>
      %1 = affine.load %reinterpret_cast_13[%arg0] : memref<6xf64>
      %2 = arith.mulf %0, %1 : f64
      %3 = arith.addf %2, %0 : f64
      %4 = arith.addf %3, %3 : f64
      affine.store %4, %alloc_7[%arg0] : memref<6xf64>
    } {toy.nest}
    toy.print %alloc_7 : memref<6xf64>
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to 2 {
        %0 = affine.load %alloc_8[%arg0, %arg1] : memref<2x2xf64>
        %1 = arith.addf %0, %0 : f64
        affine.store %1, %alloc[%arg0, %arg1] : memref<2x2xf64>
      }
    } {toy.nest}
    toy.print %alloc : memref<2x2xf64>
    memref.dealloc %alloc_12 : memref<2x3xf64>
    memref.dealloc %alloc_11 : memref<3x2xf64>
    memref.dealloc %alloc_10 : memref<2x3xf64>
    memref.dealloc %alloc_9 : memref<3x2xf64>
    memref.dealloc %alloc_8 : memref<2x2xf64>
    memref.dealloc %alloc_7 : memref<6xf64>
    memref.dealloc %alloc : memref<2x2xf64>
    return
  }
}
