module {
  func.func @main() {
    %alloca = memref.alloca() : memref<2x2xf64>
    %alloca_0 = memref.alloca() : memref<2x2xf64>
    %alloca_1 = memref.alloca() : memref<3x2xf64>
    %alloca_2 = memref.alloca() : memref<3x2xf64>
    %alloca_3 = memref.alloca() : memref<2x3xf64>
    %reinterpret_cast = memref.reinterpret_cast %alloca_3 to offset: [0], sizes: [6], strides: [1] : memref<2x3xf64> to memref<6xf64>
    %cst = arith.constant 1.000000e+00 : f64
    %cst_4 = arith.constant 2.000000e+00 : f64
    %cst_5 = arith.constant 3.000000e+00 : f64
    %cst_6 = arith.constant 4.000000e+00 : f64
    %cst_7 = arith.constant 5.000000e+00 : f64
    %cst_8 = arith.constant 6.000000e+00 : f64
    %cst_9 = arith.constant 0.000000e+00 : f64
    %cst_10 = arith.constant 4.500000e+00 : f64
    affine.store %cst, %alloca_3[0, 0] : memref<2x3xf64>
    affine.store %cst_4, %alloca_3[0, 1] : memref<2x3xf64>
    affine.store %cst_5, %alloca_3[0, 2] : memref<2x3xf64>
    affine.store %cst_6, %alloca_3[1, 0] : memref<2x3xf64>
    affine.store %cst_7, %alloca_3[1, 1] : memref<2x3xf64>
    affine.store %cst_8, %alloca_3[1, 2] : memref<2x3xf64>
    affine.for %arg0 = 0 to 3 {
      affine.for %arg1 = 0 to 2 {
        %0 = affine.load %alloca_3[%arg1, %arg0] : memref<2x3xf64>
        affine.store %0, %alloca_2[%arg0, %arg1] : memref<3x2xf64>
      }
    } {toy.nest}
    affine.store %cst_4, %alloca_3[0, 0] : memref<2x3xf64>
    affine.store %cst_9, %alloca_3[0, 1] : memref<2x3xf64>
    affine.store %cst_4, %alloca_3[0, 2] : memref<2x3xf64>
    affine.store %cst_9, %alloca_3[1, 0] : memref<2x3xf64>
    affine.store %cst_4, %alloca_3[1, 1] : memref<2x3xf64>
    affine.store %cst_9, %alloca_3[1, 2] : memref<2x3xf64>
    affine.for %arg0 = 0 to 3 {
      affine.for %arg1 = 0 to 2 {
        %0 = affine.load %alloca_3[%arg1, %arg0] : memref<2x3xf64>
        affine.store %0, %alloca_1[%arg0, %arg1] : memref<3x2xf64>
      }
    } {toy.nest}
    affine.store %cst, %alloca_0[0, 0] : memref<2x2xf64>
    affine.store %cst_4, %alloca_0[0, 1] : memref<2x2xf64>
    affine.store %cst_5, %alloca_0[1, 0] : memref<2x2xf64>
    affine.store %cst_10, %alloca_0[1, 1] : memref<2x2xf64>
    %reinterpret_cast_11 = memref.reinterpret_cast %alloca_2 to offset: [0], sizes: [6], strides: [1] : memref<3x2xf64> to memref<6xf64>
    %reinterpret_cast_12 = memref.reinterpret_cast %alloca_1 to offset: [0], sizes: [6], strides: [1] : memref<3x2xf64> to memref<6xf64>
    affine.for %arg0 = 0 to 6 {
      %0 = affine.load %reinterpret_cast_11[%arg0] : memref<6xf64>
      %1 = affine.load %reinterpret_cast_12[%arg0] : memref<6xf64>
      %2 = arith.mulf %0, %1 : f64
      %3 = arith.addf %2, %0 : f64
      %4 = arith.addf %3, %3 : f64
      affine.store %4, %reinterpret_cast[%arg0] : memref<6xf64>
    } {toy.nest}
    toy.print %reinterpret_cast : memref<6xf64>
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to 2 {
        %0 = affine.load %alloca_0[%arg0, %arg1] : memref<2x2xf64>
        %1 = arith.addf %0, %0 : f64
        affine.store %1, %alloca[%arg0, %arg1] : memref<2x2xf64>
      }
    } {toy.nest}
    toy.print %alloca : memref<2x2xf64>
    return
  }
}
