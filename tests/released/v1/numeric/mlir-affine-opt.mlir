module {
  func.func private @hypot(f64, f64) -> f64
  func.func @main() {
    %cst = arith.constant 6.400000e+01 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 0xFFF0000000000000 : f64
    %cst_2 = arith.constant 0x7FF0000000000000 : f64
    %cst_3 = arith.constant 5.000000e-01 : f64
    %cst_4 = arith.constant -1.000000e+00 : f64
    %cst_5 = arith.constant 2.000000e+00 : f64
    %cst_6 = arith.constant 1.000000e+00 : f64
    %cst_7 = arith.constant 3.000000e+00 : f64
    %cst_8 = arith.constant 4.000000e+00 : f64
    %cst_9 = arith.constant -2.000000e+00 : f64
    %cst_10 = arith.constant 2.500000e-01 : f64
    %cst_11 = arith.constant 5.000000e+00 : f64
    %cst_12 = arith.constant 6.000000e+00 : f64
    %cst_13 = arith.constant 7.000000e+00 : f64
    %cst_14 = arith.constant 1.000000e+300 : f64
    %alloc = memref.alloc() : memref<65536xf64>
    %alloc_15 = memref.alloc() : memref<2x2xf64>
    %alloc_16 = memref.alloc() : memref<2x2x2xf64>
    %alloc_17 = memref.alloc() : memref<2x2x2xf64>
    %alloc_18 = memref.alloc() : memref<f64>
    %alloc_19 = memref.alloc() : memref<f64>
    %alloc_20 = memref.alloc() : memref<f64>
    %alloc_21 = memref.alloc() : memref<3xf64>
    %alloc_22 = memref.alloc() : memref<3xf64>
    %alloc_23 = memref.alloc() : memref<3xf64>
    %alloc_24 = memref.alloc() : memref<f64>
    %alloc_25 = memref.alloc() : memref<f64>
    %alloc_26 = memref.alloc() : memref<240xf64>
    %alloc_27 = memref.alloc() : memref<240x240xf64>
    %alloc_28 = memref.alloc() : memref<240x240xf64>
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %3 = arith.index_cast %arg0 : index to i64
        %4 = arith.sitofp %3 : i64 to f64
        %5 = arith.index_cast %arg1 : index to i64
        %6 = arith.sitofp %5 : i64 to f64
        %7 = arith.subf %4, %6 : f64
        %8 = arith.divf %7, %cst : f64
        affine.store %8, %alloc_28[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %3 = affine.for %arg2 = 0 to 240 iter_args(%arg3 = %cst_0) -> (f64) {
          %4 = affine.load %alloc_28[%arg1, %arg2] : memref<240x240xf64>
          %5 = affine.load %alloc_28[%arg0, %arg2] : memref<240x240xf64>
          %6 = arith.mulf %5, %4 : f64
          %7 = arith.addf %arg3, %6 : f64
          affine.yield %7 : f64
        }
        affine.store %3, %alloc_27[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      %3 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_1) -> (f64) {
        %4 = affine.load %alloc_27[%arg0, %arg1] : memref<240x240xf64>
        %5 = arith.maximumf %arg2, %4 : f64
        affine.yield %5 : f64
      }
      affine.store %3, %alloc_26[%arg0] : memref<240xf64>
    } {toy.nest}
    toy.save "peaks.npy", %alloc_26 : memref<240xf64>
    affine.for %arg0 = 0 to 1 {
      %3 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_2) -> (f64) {
        %4 = affine.load %alloc_26[%arg1] : memref<240xf64>
        %5 = arith.minimumf %arg2, %4 : f64
        affine.yield %5 : f64
      }
      affine.store %3, %alloc_25[] : memref<f64>
    } {toy.nest}
    affine.for %arg0 = 0 to 1 {
      %3 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_0) -> (f64) {
        %6 = affine.for %arg3 = 0 to 240 iter_args(%arg4 = %arg2) -> (f64) {
          %7 = affine.load %alloc_28[%arg1, %arg3] : memref<240x240xf64>
          %8 = arith.mulf %7, %7 : f64
          %9 = arith.addf %arg4, %8 : f64
          affine.yield %9 : f64
        }
        affine.yield %6 : f64
      }
      %4 = affine.load %alloc_25[] : memref<f64>
      %5 = arith.addf %4, %3 : f64
      affine.store %5, %alloc_24[] : memref<f64>
    } {toy.nest}
    toy.print %alloc_24 : memref<f64>
    affine.store %cst_3, %alloc_23[0] : memref<3xf64>
    affine.store %cst_4, %alloc_23[1] : memref<3xf64>
    affine.store %cst_5, %alloc_23[2] : memref<3xf64>
    affine.for %arg0 = 0 to 3 {
      %3 = affine.load %alloc_23[%arg0] : memref<3xf64>
      affine.store %3, %alloc_22[%arg0] : memref<3xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 3 {
      %alloc_29 = memref.alloc() : memref<f64>
      %alloc_30 = memref.alloc() : memref<f64>
      %alloc_31 = memref.alloc() : memref<f64>
      %3 = arith.index_cast %arg0 : index to i64
      %4 = arith.sitofp %3 : i64 to f64
      affine.store %4, %alloc_31[] : memref<f64>
      %5 = arith.negf %cst_3 : f64
      affine.store %5, %alloc_30[] : memref<f64>
      %6 = affine.load %alloc_31[] : memref<f64>
      %7 = arith.addf %6, %cst_5 : f64
      %8 = math.sqrt %7 : f64
      affine.store %8, %alloc_29[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %9 = affine.load %alloc_22[%arg1] : memref<3xf64>
        %10 = math.tanh %9 : f64
        %11 = affine.load %alloc_30[] : memref<f64>
        %12 = arith.maximumf %10, %11 : f64
        %13 = math.absf %9 : f64
        %14 = arith.negf %13 : f64
        %15 = math.exp %14 : f64
        %16 = arith.addf %12, %15 : f64
        %17 = affine.load %alloc_29[] : memref<f64>
        %18 = arith.minimumf %16, %17 : f64
        affine.store %18, %alloc_22[%arg1] : memref<3xf64>
      } {toy.nest}
      memref.dealloc %alloc_31 : memref<f64>
      memref.dealloc %alloc_30 : memref<f64>
      memref.dealloc %alloc_29 : memref<f64>
    }
    affine.for %arg0 = 0 to 3 {
      %3 = affine.load %alloc_22[%arg0] : memref<3xf64>
      %4 = arith.addf %3, %cst_6 : f64
      %5 = math.log %4 : f64
      affine.store %5, %alloc_21[%arg0] : memref<3xf64>
    } {toy.nest}
    toy.print %alloc_21 : memref<3xf64>
    affine.store %cst_7, %alloc_20[] : memref<f64>
    affine.store %cst_8, %alloc_19[] : memref<f64>
    %0 = affine.load %alloc_20[] : memref<f64>
    %1 = affine.load %alloc_19[] : memref<f64>
    %2 = call @hypot(%0, %1) {toy.borrows} : (f64, f64) -> f64
    affine.store %2, %alloc_18[] : memref<f64>
    toy.save "scalar.npy", %alloc_18 : memref<f64>
    affine.store %cst_6, %alloc_17[0, 0, 0] : memref<2x2x2xf64>
    affine.store %cst_9, %alloc_17[0, 0, 1] : memref<2x2x2xf64>
    affine.store %cst_7, %alloc_17[0, 1, 0] : memref<2x2x2xf64>
    affine.store %cst_10, %alloc_17[0, 1, 1] : memref<2x2x2xf64>
    affine.store %cst_11, %alloc_17[1, 0, 0] : memref<2x2x2xf64>
    affine.store %cst_12, %alloc_17[1, 0, 1] : memref<2x2x2xf64>
    affine.store %cst_13, %alloc_17[1, 1, 0] : memref<2x2x2xf64>
    affine.store %cst_14, %alloc_17[1, 1, 1] : memref<2x2x2xf64>
    toy.save "cube.npy", %alloc_17 : memref<2x2x2xf64>
    toy.load_into "cube.npy", %alloc_16 : memref<2x2x2xf64>
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to 2 {
        %3 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %cst_2) -> (f64) {
          %4 = affine.load %alloc_16[%arg2, %arg0, %arg1] : memref<2x2x2xf64>
          %5 = arith.minimumf %arg3, %4 : f64
          affine.yield %5 : f64
        }
        affine.store %3, %alloc_15[%arg0, %arg1] : memref<2x2xf64>
      }
    } {toy.nest}
    toy.print %alloc_15 : memref<2x2xf64>
    affine.for %arg0 = 0 to 65536 {
      %3 = arith.index_cast %arg0 : index to i64
      %4 = arith.sitofp %3 : i64 to f64
      affine.store %4, %alloc[%arg0] : memref<65536xf64>
    } {toy.nest}
    toy.print %alloc : memref<65536xf64>
    memref.dealloc %alloc_28 : memref<240x240xf64>
    memref.dealloc %alloc_27 : memref<240x240xf64>
    memref.dealloc %alloc_26 : memref<240xf64>
    memref.dealloc %alloc_25 : memref<f64>
    memref.dealloc %alloc_24 : memref<f64>
    memref.dealloc %alloc_23 : memref<3xf64>
    memref.dealloc %alloc_22 : memref<3xf64>
    memref.dealloc %alloc_21 : memref<3xf64>
    memref.dealloc %alloc_20 : memref<f64>
    memref.dealloc %alloc_19 : memref<f64>
    memref.dealloc %alloc_18 : memref<f64>
    memref.dealloc %alloc_17 : memref<2x2x2xf64>
    memref.dealloc %alloc_16 : memref<2x2x2xf64>
    memref.dealloc %alloc_15 : memref<2x2xf64>
    memref.dealloc %alloc : memref<65536xf64>
    return
  }
}
