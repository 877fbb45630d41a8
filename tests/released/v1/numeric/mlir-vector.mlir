module {
  func.func private @hypot(f64, f64) -> f64
  func.func @main() {
    %alloca = memref.alloca() : memref<2x2xf64>
    %alloca_0 = memref.alloca() : memref<2x2x2xf64>
    %alloca_1 = memref.alloca() : memref<3xf64>
    %alloca_2 = memref.alloca() : memref<3xf64>
    %alloca_3 = memref.alloca() : memref<3xf64>
    %alloca_4 = memref.alloca() : memref<3xf64>
    %alloca_5 = memref.alloca() : memref<f64>
    %alloca_6 = memref.alloca() : memref<f64>
    %alloca_7 = memref.alloca() {alignment = 64 : i64} : memref<1x240xf64>
    %reinterpret_cast = memref.reinterpret_cast %alloca_7 to offset: [0], sizes: [240], strides: [1] : memref<1x240xf64> to memref<240xf64>
    %alloca_8 = memref.alloca() {alignment = 64 : i64} : memref<240xf64>
    %reinterpret_cast_9 = memref.reinterpret_cast %alloca_8 to offset: [0], sizes: [240, 1], strides: [1, 1] : memref<240xf64> to memref<240x1xf64>
    %cst = arith.constant 6.400000e+01 : f64
    %cst_10 = arith.constant 0.000000e+00 : f64
    %cst_11 = arith.constant 0xFFF0000000000000 : f64
    %cst_12 = arith.constant 0x7FF0000000000000 : f64
    %cst_13 = arith.constant 5.000000e-01 : f64
    %cst_14 = arith.constant -1.000000e+00 : f64
    %cst_15 = arith.constant 2.000000e+00 : f64
    %cst_16 = arith.constant 1.000000e+00 : f64
    %cst_17 = arith.constant 3.000000e+00 : f64
    %cst_18 = arith.constant 4.000000e+00 : f64
    %cst_19 = arith.constant -2.000000e+00 : f64
    %cst_20 = arith.constant 2.500000e-01 : f64
    %cst_21 = arith.constant 5.000000e+00 : f64
    %cst_22 = arith.constant 6.000000e+00 : f64
    %cst_23 = arith.constant 7.000000e+00 : f64
    %cst_24 = arith.constant 1.000000e+300 : f64
    affine.for %arg0 = 0 to 240 {
      %6 = arith.index_cast %arg0 : index to i64
      %7 = arith.sitofp %6 : i64 to f64
      affine.store %7, %alloca_8[%arg0] : memref<240xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloca_8[%arg1] : memref<240xf64>
        affine.store %6, %alloca_7[0, %arg1] : memref<1x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 1 {
        %6 = affine.load %alloca_7[0, %arg0] : memref<1x240xf64>
        affine.store %6, %reinterpret_cast_9[%arg0, 0] : memref<240x1xf64>
      }
    } {toy.nest}
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<240x240xf64>
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloca_7[0, %arg1] : memref<1x240xf64>
        %7 = affine.load %reinterpret_cast_9[%arg0, 0] : memref<240x1xf64>
        %8 = arith.subf %7, %6 : f64
        affine.store %8, %alloc[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.store %cst, %alloca_6[] : memref<f64>
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<240x240xf64>
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc[%arg0, %arg1] : memref<240x240xf64>
        %7 = affine.load %alloca_6[] : memref<f64>
        %8 = arith.divf %6, %7 : f64
        affine.store %8, %alloc_25[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc_25[%arg1, %arg0] : memref<240x240xf64>
        affine.store %6, %alloc[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<240x240xf64>
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.for %arg2 = 0 to 240 iter_args(%arg3 = %cst_10) -> (f64) {
          %7 = affine.load %alloc_25[%arg0, %arg2] : memref<240x240xf64>
          %8 = affine.load %alloc[%arg2, %arg1] : memref<240x240xf64>
          %9 = arith.mulf %7, %8 : f64
          %10 = arith.addf %arg3, %9 : f64
          affine.yield %10 : f64
        }
        affine.store %6, %alloc_26[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    memref.dealloc %alloc : memref<240x240xf64>
    affine.for %arg0 = 0 to 240 {
      %6 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_11) -> (f64) {
        %7 = affine.load %alloc_26[%arg0, %arg1] : memref<240x240xf64>
        %8 = arith.maximumf %arg2, %7 : f64
        affine.yield %8 : f64
      }
      affine.store %6, %reinterpret_cast[%arg0] : memref<240xf64>
    } {toy.nest}
    toy.save "peaks.npy", %reinterpret_cast : memref<240xf64>
    affine.for %arg0 = 0 to 1 {
      %6 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_12) -> (f64) {
        %7 = affine.load %reinterpret_cast[%arg1] : memref<240xf64>
        %8 = arith.minimumf %arg2, %7 : f64
        affine.yield %8 : f64
      }
      affine.store %6, %alloca_6[] : memref<f64>
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc_25[%arg0, %arg1] : memref<240x240xf64>
        %7 = arith.mulf %6, %6 : f64
        affine.store %7, %alloc_26[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    memref.dealloc %alloc_25 : memref<240x240xf64>
    affine.for %arg0 = 0 to 1 {
      %6 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_10) -> (f64) {
        %7 = affine.for %arg3 = 0 to 240 iter_args(%arg4 = %arg2) -> (f64) {
          %8 = affine.load %alloc_26[%arg1, %arg3] : memref<240x240xf64>
          %9 = arith.addf %arg4, %8 : f64
          affine.yield %9 : f64
        }
        affine.yield %7 : f64
      }
      affine.store %6, %alloca_5[] : memref<f64>
    } {toy.nest}
    memref.dealloc %alloc_26 : memref<240x240xf64>
    %0 = affine.load %alloca_6[] : memref<f64>
    %1 = affine.load %alloca_5[] : memref<f64>
    %2 = arith.addf %0, %1 : f64
    affine.store %2, %alloca_5[] : memref<f64>
    toy.print %alloca_5 : memref<f64>
    affine.store %cst_13, %alloca_4[0] : memref<3xf64>
    affine.store %cst_14, %alloca_4[1] : memref<3xf64>
    affine.store %cst_15, %alloca_4[2] : memref<3xf64>
    affine.for %arg0 = 0 to 3 {
      %6 = affine.load %alloca_4[%arg0] : memref<3xf64>
      affine.store %6, %alloca_3[%arg0] : memref<3xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 3 {
      %6 = arith.index_cast %arg0 : index to i64
      %7 = arith.sitofp %6 : i64 to f64
      affine.store %7, %alloca_5[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_3[%arg1] : memref<3xf64>
        %16 = math.tanh %15 : f64
        affine.store %16, %alloca_4[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.store %cst_13, %alloca_6[] : memref<f64>
      %8 = affine.load %alloca_6[] : memref<f64>
      %9 = arith.negf %8 : f64
      affine.store %9, %alloca_6[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_4[%arg1] : memref<3xf64>
        %16 = affine.load %alloca_6[] : memref<f64>
        %17 = arith.maximumf %15, %16 : f64
        affine.store %17, %alloca_2[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_3[%arg1] : memref<3xf64>
        %16 = math.absf %15 : f64
        affine.store %16, %alloca_4[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_4[%arg1] : memref<3xf64>
        %16 = arith.negf %15 : f64
        affine.store %16, %alloca_1[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_1[%arg1] : memref<3xf64>
        %16 = math.exp %15 : f64
        affine.store %16, %alloca_4[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_2[%arg1] : memref<3xf64>
        %16 = affine.load %alloca_4[%arg1] : memref<3xf64>
        %17 = arith.addf %15, %16 : f64
        affine.store %17, %alloca_1[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.store %cst_15, %alloca_6[] : memref<f64>
      %10 = affine.load %alloca_5[] : memref<f64>
      %11 = affine.load %alloca_6[] : memref<f64>
      %12 = arith.addf %10, %11 : f64
      affine.store %12, %alloca_6[] : memref<f64>
      %13 = affine.load %alloca_6[] : memref<f64>
      %14 = math.sqrt %13 : f64
      affine.store %14, %alloca_6[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_1[%arg1] : memref<3xf64>
        %16 = affine.load %alloca_6[] : memref<f64>
        %17 = arith.minimumf %15, %16 : f64
        affine.store %17, %alloca_2[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloca_2[%arg1] : memref<3xf64>
        affine.store %15, %alloca_3[%arg1] : memref<3xf64>
      } {toy.nest}
    }
    affine.store %cst_16, %alloca_6[] : memref<f64>
    affine.for %arg0 = 0 to 3 {
      %6 = affine.load %alloca_3[%arg0] : memref<3xf64>
      %7 = affine.load %alloca_6[] : memref<f64>
      %8 = arith.addf %6, %7 : f64
      affine.store %8, %alloca_2[%arg0] : memref<3xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 3 {
      %6 = affine.load %alloca_2[%arg0] : memref<3xf64>
      %7 = math.log %6 : f64
      affine.store %7, %alloca_3[%arg0] : memref<3xf64>
    } {toy.nest}
    toy.print %alloca_3 : memref<3xf64>
    affine.store %cst_17, %alloca_6[] : memref<f64>
    affine.store %cst_18, %alloca_5[] : memref<f64>
    %3 = affine.load %alloca_6[] : memref<f64>
    %4 = affine.load %alloca_5[] : memref<f64>
    %5 = call @hypot(%3, %4) {toy.borrows} : (f64, f64) -> f64
    affine.store %5, %alloca_5[] : memref<f64>
    toy.save "scalar.npy", %alloca_5 : memref<f64>
    affine.store %cst_16, %alloca_0[0, 0, 0] : memref<2x2x2xf64>
    affine.store %cst_19, %alloca_0[0, 0, 1] : memref<2x2x2xf64>
    affine.store %cst_17, %alloca_0[0, 1, 0] : memref<2x2x2xf64>
    affine.store %cst_20, %alloca_0[0, 1, 1] : memref<2x2x2xf64>
    affine.store %cst_21, %alloca_0[1, 0, 0] : memref<2x2x2xf64>
    affine.store %cst_22, %alloca_0[1, 0, 1] : memref<2x2x2xf64>
    affine.store %cst_23, %alloca_0[1, 1, 0] : memref<2x2x2xf64>
    affine.store %cst_24, %alloca_0[1, 1, 1] : memref<2x2x2xf64>
    toy.save "cube.npy", %alloca_0 : memref<2x2x2xf64>
    toy.load_into "cube.npy", %alloca_0 : memref<2x2x2xf64>
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to 2 {
        %6 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %cst_12) -> (f64) {
          %7 = affine.load %alloca_0[%arg2, %arg0, %arg1] : memref<2x2x2xf64>
          %8 = arith.minimumf %arg3, %7 : f64
          affine.yield %8 : f64
        }
        affine.store %6, %alloca[%arg0, %arg1] : memref<2x2xf64>
      }
    } {toy.nest}
    toy.print %alloca : memref<2x2xf64>
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<65536xf64>
    affine.for %arg0 = 0 to 65536 {
      %6 = arith.index_cast %arg0 : index to i64
      %7 = arith.sitofp %6 : i64 to f64
      affine.store %7, %alloc_27[%arg0] : memref<65536xf64>
    } {toy.nest}
    toy.print %alloc_27 : memref<65536xf64>
    memref.dealloc %alloc_27 : memref<65536xf64>
    return
  }
}
