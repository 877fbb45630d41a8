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
    %alloc_23 = memref.alloc() : memref<f64>
    %alloc_24 = memref.alloc() : memref<3xf64>
    %alloc_25 = memref.alloc() : memref<3xf64>
    %alloc_26 = memref.alloc() : memref<f64>
    %alloc_27 = memref.alloc() : memref<f64>
    %alloc_28 = memref.alloc() : memref<240x240xf64>
    %alloc_29 = memref.alloc() : memref<f64>
    %alloc_30 = memref.alloc() : memref<240xf64>
    %alloc_31 = memref.alloc() : memref<240x240xf64>
    %alloc_32 = memref.alloc() : memref<240x240xf64>
    %alloc_33 = memref.alloc() : memref<240x240xf64>
    %alloc_34 = memref.alloc() : memref<f64>
    %alloc_35 = memref.alloc() : memref<240x240xf64>
    %alloc_36 = memref.alloc() : memref<240x1xf64>
    %alloc_37 = memref.alloc() : memref<1x240xf64>
    %alloc_38 = memref.alloc() : memref<240xf64>
    affine.for %arg0 = 0 to 240 {
      %6 = arith.index_cast %arg0 : index to i64
      %7 = arith.sitofp %6 : i64 to f64
      affine.store %7, %alloc_38[%arg0] : memref<240xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc_38[%arg1] : memref<240xf64>
        affine.store %6, %alloc_37[0, %arg1] : memref<1x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 1 {
        %6 = affine.load %alloc_37[0, %arg0] : memref<1x240xf64>
        affine.store %6, %alloc_36[%arg0, 0] : memref<240x1xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc_37[0, %arg1] : memref<1x240xf64>
        %7 = affine.load %alloc_36[%arg0, 0] : memref<240x1xf64>
        %8 = arith.subf %7, %6 : f64
        affine.store %8, %alloc_35[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.store %cst, %alloc_34[] : memref<f64>
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc_35[%arg0, %arg1] : memref<240x240xf64>
        %7 = affine.load %alloc_34[] : memref<f64>
        %8 = arith.divf %6, %7 : f64
        affine.store %8, %alloc_33[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc_33[%arg1, %arg0] : memref<240x240xf64>
        affine.store %6, %alloc_32[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.for %arg2 = 0 to 240 iter_args(%arg3 = %cst_0) -> (f64) {
          %7 = affine.load %alloc_33[%arg0, %arg2] : memref<240x240xf64>
          %8 = affine.load %alloc_32[%arg2, %arg1] : memref<240x240xf64>
          %9 = arith.mulf %7, %8 : f64
          %10 = arith.addf %arg3, %9 : f64
          affine.yield %10 : f64
        }
        affine.store %6, %alloc_31[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      %6 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_1) -> (f64) {
        %7 = affine.load %alloc_31[%arg0, %arg1] : memref<240x240xf64>
        %8 = arith.maximumf %arg2, %7 : f64
        affine.yield %8 : f64
      }
      affine.store %6, %alloc_30[%arg0] : memref<240xf64>
    } {toy.nest}
    toy.save "peaks.npy", %alloc_30 : memref<240xf64>
    affine.for %arg0 = 0 to 1 {
      %6 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_2) -> (f64) {
        %7 = affine.load %alloc_30[%arg1] : memref<240xf64>
        %8 = arith.minimumf %arg2, %7 : f64
        affine.yield %8 : f64
      }
      affine.store %6, %alloc_29[] : memref<f64>
    } {toy.nest}
    affine.for %arg0 = 0 to 240 {
      affine.for %arg1 = 0 to 240 {
        %6 = affine.load %alloc_33[%arg0, %arg1] : memref<240x240xf64>
        %7 = arith.mulf %6, %6 : f64
        affine.store %7, %alloc_28[%arg0, %arg1] : memref<240x240xf64>
      }
    } {toy.nest}
    affine.for %arg0 = 0 to 1 {
      %6 = affine.for %arg1 = 0 to 240 iter_args(%arg2 = %cst_0) -> (f64) {
        %7 = affine.for %arg3 = 0 to 240 iter_args(%arg4 = %arg2) -> (f64) {
          %8 = affine.load %alloc_28[%arg1, %arg3] : memref<240x240xf64>
          %9 = arith.addf %arg4, %8 : f64
          affine.yield %9 : f64
        }
        affine.yield %7 : f64
      }
      affine.store %6, %alloc_27[] : memref<f64>
    } {toy.nest}
    %0 = affine.load %alloc_29[] : memref<f64>
    %1 = affine.load %alloc_27[] : memref<f64>
    %2 = arith.addf %0, %1 : f64
    affine.store %2, %alloc_26[] : memref<f64>
    toy.print %alloc_26 : memref<f64>
    affine.store %cst_3, %alloc_25[0] : memref<3xf64>
    affine.store %cst_4, %alloc_25[1] : memref<3xf64>
    affine.store %cst_5, %alloc_25[2] : memref<3xf64>
    affine.for %arg0 = 0 to 3 {
      %6 = affine.load %alloc_25[%arg0] : memref<3xf64>
      affine.store %6, %alloc_24[%arg0] : memref<3xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 3 {
      %alloc_39 = memref.alloc() : memref<3xf64>
      %alloc_40 = memref.alloc() : memref<f64>
      %alloc_41 = memref.alloc() : memref<f64>
      %alloc_42 = memref.alloc() : memref<f64>
      %alloc_43 = memref.alloc() : memref<3xf64>
      %alloc_44 = memref.alloc() : memref<3xf64>
      %alloc_45 = memref.alloc() : memref<3xf64>
      %alloc_46 = memref.alloc() : memref<3xf64>
      %alloc_47 = memref.alloc() : memref<3xf64>
      %alloc_48 = memref.alloc() : memref<f64>
      %alloc_49 = memref.alloc() : memref<f64>
      %alloc_50 = memref.alloc() : memref<3xf64>
      %alloc_51 = memref.alloc() : memref<f64>
      %6 = arith.index_cast %arg0 : index to i64
      %7 = arith.sitofp %6 : i64 to f64
      affine.store %7, %alloc_51[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_24[%arg1] : memref<3xf64>
        %16 = math.tanh %15 : f64
        affine.store %16, %alloc_50[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.store %cst_3, %alloc_49[] : memref<f64>
      %8 = affine.load %alloc_49[] : memref<f64>
      %9 = arith.negf %8 : f64
      affine.store %9, %alloc_48[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_50[%arg1] : memref<3xf64>
        %16 = affine.load %alloc_48[] : memref<f64>
        %17 = arith.maximumf %15, %16 : f64
        affine.store %17, %alloc_47[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_24[%arg1] : memref<3xf64>
        %16 = math.absf %15 : f64
        affine.store %16, %alloc_46[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_46[%arg1] : memref<3xf64>
        %16 = arith.negf %15 : f64
        affine.store %16, %alloc_45[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_45[%arg1] : memref<3xf64>
        %16 = math.exp %15 : f64
        affine.store %16, %alloc_44[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_47[%arg1] : memref<3xf64>
        %16 = affine.load %alloc_44[%arg1] : memref<3xf64>
        %17 = arith.addf %15, %16 : f64
        affine.store %17, %alloc_43[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.store %cst_5, %alloc_42[] : memref<f64>
      %10 = affine.load %alloc_51[] : memref<f64>
      %11 = affine.load %alloc_42[] : memref<f64>
      %12 = arith.addf %10, %11 : f64
      affine.store %12, %alloc_41[] : memref<f64>
      %13 = affine.load %alloc_41[] : memref<f64>
      %14 = math.sqrt %13 : f64
      affine.store %14, %alloc_40[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_43[%arg1] : memref<3xf64>
        %16 = affine.load %alloc_40[] : memref<f64>
        %17 = arith.minimumf %15, %16 : f64
        affine.store %17, %alloc_39[%arg1] : memref<3xf64>
      } {toy.nest}
      affine.for %arg1 = 0 to 3 {
        %15 = affine.load %alloc_39[%arg1] : memref<3xf64>
        affine.store %15, %alloc_24[%arg1] : memref<3xf64>
      } {toy.nest}
      memref.dealloc %alloc_51 : memref<f64>
      memref.dealloc %alloc_50 : memref<3xf64>
      memref.dealloc %alloc_49 : memref<f64>
      memref.dealloc %alloc_48 : memref<f64>
      memref.dealloc %alloc_47 : memref<3xf64>
      memref.dealloc %alloc_46 : memref<3xf64>
      memref.dealloc %alloc_45 : memref<3xf64>
      memref.dealloc %alloc_44 : memref<3xf64>
      memref.dealloc %alloc_43 : memref<3xf64>
      memref.dealloc %alloc_42 : memref<f64>
      memref.dealloc %alloc_41 : memref<f64>
      memref.dealloc %alloc_40 : memref<f64>
      memref.dealloc %alloc_39 : memref<3xf64>
    }
    affine.store %cst_6, %alloc_23[] : memref<f64>
    affine.for %arg0 = 0 to 3 {
      %6 = affine.load %alloc_24[%arg0] : memref<3xf64>
      %7 = affine.load %alloc_23[] : memref<f64>
      %8 = arith.addf %6, %7 : f64
      affine.store %8, %alloc_22[%arg0] : memref<3xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 3 {
      %6 = affine.load %alloc_22[%arg0] : memref<3xf64>
      %7 = math.log %6 : f64
      affine.store %7, %alloc_21[%arg0] : memref<3xf64>
    } {toy.nest}
    toy.print %alloc_21 : memref<3xf64>
    affine.store %cst_7, %alloc_20[] : memref<f64>
    affine.store %cst_8, %alloc_19[] : memref<f64>
    %3 = affine.load %alloc_20[] : memref<f64>
    %4 = affine.load %alloc_19[] : memref<f64>
    %5 = call @hypot(%3, %4) {toy.borrows} : (f64, f64) -> f64
    affine.store %5, %alloc_18[] : memref<f64>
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
        %6 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %cst_2) -> (f64) {
          %7 = affine.load %alloc_16[%arg2, %arg0, %arg1] : memref<2x2x2xf64>
          %8 = arith.minimumf %arg3, %7 : f64
          affine.yield %8 : f64
        }
        affine.store %6, %alloc_15[%arg0, %arg1] : memref<2x2xf64>
      }
    } {toy.nest}
    toy.print %alloc_15 : memref<2x2xf64>
    affine.for %arg0 = 0 to 65536 {
      %6 = arith.index_cast %arg0 : index to i64
      %7 = arith.sitofp %6 : i64 to f64
      affine.store %7, %alloc[%arg0] : memref<65536xf64>
    } {toy.nest}
    toy.print %alloc : memref<65536xf64>
    memref.dealloc %alloc_38 : memref<240xf64>
    memref.dealloc %alloc_37 : memref<1x240xf64>
    memref.dealloc %alloc_36 : memref<240x1xf64>
    memref.dealloc %alloc_35 : memref<240x240xf64>
    memref.dealloc %alloc_34 : memref<f64>
    memref.dealloc %alloc_33 : memref<240x240xf64>
    memref.dealloc %alloc_32 : memref<240x240xf64>
    memref.dealloc %alloc_31 : memref<240x240xf64>
    memref.dealloc %alloc_30 : memref<240xf64>
    memref.dealloc %alloc_29 : memref<f64>
    memref.dealloc %alloc_28 : memref<240x240xf64>
    memref.dealloc %alloc_27 : memref<f64>
    memref.dealloc %alloc_26 : memref<f64>
    memref.dealloc %alloc_25 : memref<3xf64>
    memref.dealloc %alloc_24 : memref<3xf64>
    memref.dealloc %alloc_23 : memref<f64>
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
