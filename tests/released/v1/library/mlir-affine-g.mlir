module {
  func.func private @reversed(memref<3xf64>, memref<3xf64>) loc("library.toy":2:1)
  func.func private @note(f64) loc("library.toy":3:1)
  func.func private @centred(%arg0: memref<2x3xf64> loc("library.toy":5:1), %arg1: memref<2x3xf64> loc("library.toy":5:1)) {
    %cst = arith.constant 2.000000e+00 : f64 loc("library.toy":6:34)
    %alloc = memref.alloc() : memref<2x3xf64> loc("library.toy":6:18)
    %alloc_0 = memref.alloc() : memref<3xf64> loc("library.toy":6:34)
    %alloc_1 = memref.alloc() : memref<f64> loc("library.toy":6:34)
    %alloc_2 = memref.alloc() : memref<3xf64> loc("library.toy":6:18)
    call @toy.nest(%alloc_2, %arg0) {toy.borrows} : (memref<3xf64>, memref<2x3xf64>) -> () loc("library.toy":6:18)
    affine.store %cst, %alloc_1[] : memref<f64> loc("library.toy":6:34)
    call @toy.nest.1(%alloc_0, %alloc_2, %alloc_1) {toy.borrows} : (memref<3xf64>, memref<3xf64>, memref<f64>) -> () loc("library.toy":6:34)
    call @toy.nest.2(%alloc, %arg0, %alloc_0) {toy.borrows} : (memref<2x3xf64>, memref<2x3xf64>, memref<3xf64>) -> () loc("library.toy":6:18)
    call @toy.nest.3(%arg1, %alloc) {toy.borrows} : (memref<2x3xf64>, memref<2x3xf64>) -> () loc("library.toy":6:3)
    memref.dealloc %alloc_2 : memref<3xf64> loc("library.toy":6:3)
    memref.dealloc %alloc_1 : memref<f64> loc("library.toy":6:3)
    memref.dealloc %alloc_0 : memref<3xf64> loc("library.toy":6:3)
    memref.dealloc %alloc : memref<2x3xf64> loc("library.toy":6:3)
    return loc("library.toy":6:3)
  } loc("library.toy":5:1)
  func.func @total(%arg0: memref<2x3xf64> {llvm.readonly} loc("library.toy":9:1)) -> f64 attributes {toy.parameters = ["table"]} {
    %alloc = memref.alloc() : memref<f64> loc("library.toy":10:10)
    call @toy.nest.4(%alloc, %arg0) {toy.borrows} : (memref<f64>, memref<2x3xf64>) -> () loc("library.toy":10:10)
    %0 = affine.load %alloc[] : memref<f64> loc("library.toy":10:3)
    memref.dealloc %alloc : memref<f64> loc("library.toy":10:3)
    return %0 : f64 loc("library.toy":10:3)
  } loc("library.toy":9:1)
  func.func @scaled(%arg0: memref<2x3xf64> {llvm.readonly} loc("library.toy":13:1), %arg1: f64 loc("library.toy":13:1), %arg2: memref<2x3xf64> loc("library.toy":13:1)) attributes {toy.parameters = ["table", "factor", "result"]} {
    %alloc = memref.alloc() : memref<2x3xf64> loc("library.toy":14:27)
    %alloc_0 = memref.alloc() : memref<2x3xf64> loc("library.toy":14:10)
    %alloc_1 = memref.alloc() : memref<f64> loc("library.toy":13:1)
    affine.store %arg1, %alloc_1[] : memref<f64> loc("library.toy":13:1)
    call @centred(%arg0, %alloc_0) {toy.borrows} : (memref<2x3xf64>, memref<2x3xf64>) -> () loc("library.toy":14:10)
    call @toy.nest.5(%alloc, %alloc_1, %alloc_0) {toy.borrows} : (memref<2x3xf64>, memref<f64>, memref<2x3xf64>) -> () loc("library.toy":14:27)
    call @toy.nest.3(%arg2, %alloc) {toy.borrows} : (memref<2x3xf64>, memref<2x3xf64>) -> () loc("library.toy":14:3)
    memref.dealloc %alloc_1 : memref<f64> loc("library.toy":14:3)
    memref.dealloc %alloc_0 : memref<2x3xf64> loc("library.toy":14:3)
    memref.dealloc %alloc : memref<2x3xf64> loc("library.toy":14:3)
    return loc("library.toy":14:3)
  } loc("library.toy":13:1)
  func.func @announce(%arg0: memref<3xf64> {llvm.readonly} loc("library.toy":17:1)) attributes {toy.parameters = ["values"]} {
    %alloc = memref.alloc() : memref<3xf64> loc("library.toy":19:9)
    %alloc_0 = memref.alloc() : memref<f64> loc("library.toy":18:8)
    call @toy.nest.6(%alloc_0, %arg0) {toy.borrows} : (memref<f64>, memref<3xf64>) -> () loc("library.toy":18:8)
    %0 = affine.load %alloc_0[] : memref<f64> loc("library.toy":18:3)
    call @note(%0) {toy.borrows} : (f64) -> () loc("library.toy":18:3)
    call @reversed(%arg0, %alloc) {toy.borrows} : (memref<3xf64>, memref<3xf64>) -> () loc("library.toy":19:9)
    toy.print %alloc : memref<3xf64> loc("library.toy":19:3)
    memref.dealloc %alloc_0 : memref<f64> loc("library.toy":17:1)
    memref.dealloc %alloc : memref<3xf64> loc("library.toy":17:1)
    return loc("library.toy":17:1)
  } loc("library.toy":17:1)
  func.func private @toy.nest(%arg0: memref<3xf64> loc(unknown), %arg1: memref<2x3xf64> loc(unknown)) {
    %cst = arith.constant 0.000000e+00 : f64 loc(unknown)
    affine.for %arg2 loc(unknown) = 0 to 3 {
      %0 = affine.for %arg3 loc(unknown) = 0 to 2 iter_args(%arg4 = %cst) -> (f64) {
        %1 = affine.load %arg1[%arg3, %arg2] : memref<2x3xf64> loc(unknown)
        %2 = arith.addf %arg4, %1 : f64 loc(unknown)
        affine.yield %2 : f64 loc(unknown)
      } loc(unknown)
      affine.store %0, %arg0[%arg2] : memref<3xf64> loc(unknown)
    } {toy.nest} loc(unknown)
    return loc(unknown)
  } loc(unknown)
  func.func private @toy.nest.1(%arg0: memref<3xf64> loc(unknown), %arg1: memref<3xf64> loc(unknown), %arg2: memref<f64> loc(unknown)) {
    affine.for %arg3 loc(unknown) = 0 to 3 {
      %0 = affine.load %arg1[%arg3] : memref<3xf64> loc(unknown)
      %1 = affine.load %arg2[] : memref<f64> loc(unknown)
      %2 = arith.divf %0, %1 : f64 loc(unknown)
      affine.store %2, %arg0[%arg3] : memref<3xf64> loc(unknown)
    } {toy.nest} loc(unknown)
    return loc(unknown)
  } loc(unknown)
  func.func private @toy.nest.2(%arg0: memref<2x3xf64> loc(unknown), %arg1: memref<2x3xf64> loc(unknown), %arg2: memref<3xf64> loc(unknown)) {
    affine.for %arg3 loc(unknown) = 0 to 2 {
      affine.for %arg4 loc(unknown) = 0 to 3 {
        %0 = affine.load %arg1[%arg3, %arg4] : memref<2x3xf64> loc(unknown)
        %1 = affine.load %arg2[%arg4] : memref<3xf64> loc(unknown)
        %2 = arith.subf %0, %1 : f64 loc(unknown)
        affine.store %2, %arg0[%arg3, %arg4] : memref<2x3xf64> loc(unknown)
      } loc(unknown)
    } {toy.nest} loc(unknown)
    return loc(unknown)
  } loc(unknown)
  func.func private @toy.nest.3(%arg0: memref<2x3xf64> loc(unknown), %arg1: memref<2x3xf64> loc(unknown)) {
    affine.for %arg2 loc(unknown) = 0 to 2 {
      affine.for %arg3 loc(unknown) = 0 to 3 {
        %0 = affine.load %arg1[%arg2, %arg3] : memref<2x3xf64> loc(unknown)
        affine.store %0, %arg0[%arg2, %arg3] : memref<2x3xf64> loc(unknown)
      } loc(unknown)
    } {toy.nest} loc(unknown)
    return loc(unknown)
  } loc(unknown)
  func.func private @toy.nest.4(%arg0: memref<f64> loc(unknown), %arg1: memref<2x3xf64> loc(unknown)) {
    %cst = arith.constant 0.000000e+00 : f64 loc(unknown)
    affine.for %arg2 loc(unknown) = 0 to 1 {
      %0 = affine.for %arg3 loc(unknown) = 0 to 2 iter_args(%arg4 = %cst) -> (f64) {
        %1 = affine.for %arg5 loc(unknown) = 0 to 3 iter_args(%arg6 = %arg4) -> (f64) {
          %2 = affine.load %arg1[%arg3, %arg5] : memref<2x3xf64> loc(unknown)
          %3 = arith.addf %arg6, %2 : f64 loc(unknown)
          affine.yield %3 : f64 loc(unknown)
        } loc(unknown)
        affine.yield %1 : f64 loc(unknown)
      } loc(unknown)
      affine.store %0, %arg0[] : memref<f64> loc(unknown)
    } {toy.nest} loc(unknown)
    return loc(unknown)
  } loc(unknown)
  func.func private @toy.nest.5(%arg0: memref<2x3xf64> loc(unknown), %arg1: memref<f64> loc(unknown), %arg2: memref<2x3xf64> loc(unknown)) {
    affine.for %arg3 loc(unknown) = 0 to 2 {
      affine.for %arg4 loc(unknown) = 0 to 3 {
        %0 = affine.load %arg1[] : memref<f64> loc(unknown)
        %1 = affine.load %arg2[%arg3, %arg4] : memref<2x3xf64> loc(unknown)
        %2 = arith.mulf %1, %0 : f64 loc(unknown)
        affine.store %2, %arg0[%arg3, %arg4] : memref<2x3xf64> loc(unknown)
      } loc(unknown)
    } {toy.nest} loc(unknown)
    return loc(unknown)
  } loc(unknown)
  func.func private @toy.nest.6(%arg0: memref<f64> loc(unknown), %arg1: memref<3xf64> loc(unknown)) {
    %cst = arith.constant 0xFFF0000000000000 : f64 loc(unknown)
    affine.for %arg2 loc(unknown) = 0 to 1 {
      %0 = affine.for %arg3 loc(unknown) = 0 to 3 iter_args(%arg4 = %cst) -> (f64) {
        %1 = affine.load %arg1[%arg3] : memref<3xf64> loc(unknown)
        %2 = arith.maximumf %arg4, %1 : f64 loc(unknown)
        affine.yield %2 : f64 loc(unknown)
      } loc(unknown)
      affine.store %0, %arg0[] : memref<f64> loc(unknown)
    } {toy.nest} loc(unknown)
    return loc(unknown)
  } loc(unknown)
} loc(unknown)
