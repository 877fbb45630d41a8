"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>, sym_name = "product"}> ({
  ^bb0(%arg6: tensor<2x3xf32> loc("plain.mlir":2:20), %arg7: tensor<3x2xf32> loc("plain.mlir":2:41)):
    %7 = "arith.constant"() <{value = dense<0.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32> loc("plain.mlir":3:11)
    %8 = "linalg.matmul"(%arg6, %arg7, %7) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg8: f32 loc(unknown), %arg9: f32 loc(unknown), %arg10: f32 loc(unknown)):
      %9 = "arith.mulf"(%arg8, %arg9) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(unknown)
      %10 = "arith.addf"(%arg10, %9) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(unknown)
      "linalg.yield"(%10) : (f32) -> () loc(unknown)
    }) : (tensor<2x3xf32>, tensor<3x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32> loc("plain.mlir":4:8)
    "func.return"(%8) : (tensor<2x2xf32>) -> () loc("plain.mlir":5:3)
  }) : () -> () loc("plain.mlir":2:1)
  "func.func"() <{function_type = (memref<4xi32>, i32) -> (), sym_name = "add_to"}> ({
  ^bb0(%arg3: memref<4xi32> loc("plain.mlir":8:19), %arg4: i32 loc("plain.mlir":8:43)):
    "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = affine_map<() -> (4)>}> ({
    ^bb0(%arg5: index loc("plain.mlir":9:14)):
      %5 = "affine.load"(%arg3, %arg5) <{map = affine_map<(d0) -> (d0)>}> : (memref<4xi32>, index) -> i32 loc("plain.mlir":10:12)
      %6 = "arith.addi"(%5, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32 loc("plain.mlir":11:12)
      "affine.store"(%6, %arg3, %arg5) <{map = affine_map<(d0) -> (d0)>}> : (i32, memref<4xi32>, index) -> () loc("plain.mlir":12:5)
      "affine.yield"() : () -> () loc("plain.mlir":9:3)
    }) : () -> () loc("plain.mlir":9:3)
    "func.return"() : () -> () loc("plain.mlir":14:3)
  }) : () -> () loc("plain.mlir":8:1)
  "func.func"() <{function_type = (i64, i64) -> (i64, i64), sym_name = "divide"}> ({
  ^bb0(%arg1: i64 loc("plain.mlir":17:19), %arg2: i64 loc("plain.mlir":17:28)):
    %3 = "arith.divsi"(%arg1, %arg2) : (i64, i64) -> i64 loc("plain.mlir":18:15)
    %4 = "arith.remsi"(%arg1, %arg2) : (i64, i64) -> i64 loc("plain.mlir":19:16)
    "func.return"(%3, %4) : (i64, i64) -> () loc("plain.mlir":20:3)
  }) : () -> () loc("plain.mlir":17:1)
  "func.func"() <{function_type = (f64) -> i1, sym_name = "is_large"}> ({
  ^bb0(%arg0: f64 loc("plain.mlir":23:21)):
    %0 = "arith.constant"() <{value = 1.000000e+01 : f64}> : () -> f64 loc("plain.mlir":24:12)
    %1 = "math.cosh"(%arg0) <{fastmath = #arith.fastmath<none>}> : (f64) -> f64 loc("plain.mlir":25:11)
    %2 = "arith.cmpf"(%1, %0) <{fastmath = #arith.fastmath<none>, predicate = 2 : i64}> : (f64, f64) -> i1 loc("plain.mlir":26:12)
    "func.return"(%2) : (i1) -> () loc("plain.mlir":27:3)
  }) : () -> () loc("plain.mlir":23:1)
}) : () -> () loc("plain.mlir":0:0)
