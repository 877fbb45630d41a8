module {
  func.func private @reversed(memref<3xf64>, memref<3xf64>)
  func.func private @note(f64)
  func.func @total(%arg0: memref<2x3xf64> {llvm.readonly}) -> f64 attributes {toy.parameters = ["table"]} {
    %cst = arith.constant 0.000000e+00 : f64
    %alloc = memref.alloc() : memref<f64>
    affine.for %arg1 = 0 to 1 {
      %1 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %cst) -> (f64) {
        %2 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg3) -> (f64) {
          %3 = affine.load %arg0[%arg2, %arg4] : memref<2x3xf64>
          %4 = arith.addf %arg5, %3 : f64
          affine.yield %4 : f64
        }
        affine.yield %2 : f64
      }
      affine.store %1, %alloc[] : memref<f64>
    } {toy.nest}
    %0 = affine.load %alloc[] : memref<f64>
    memref.dealloc %alloc : memref<f64>
    return %0 : f64
  }
  func.func @scaled(%arg0: memref<2x3xf64> {llvm.readonly}, %arg1: f64, %arg2: memref<2x3xf64>) attributes {toy.parameters = ["table", "factor", "result"]} {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %alloc = memref.alloc() : memref<3xf64>
    %alloc_1 = memref.alloc() : memref<f64>
    affine.store %arg1, %alloc_1[] : memref<f64>
    affine.for %arg3 = 0 to 3 {
      %0 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %cst) -> (f64) {
        %2 = affine.load %arg0[%arg4, %arg3] : memref<2x3xf64>
        %3 = arith.addf %arg5, %2 : f64
        affine.yield %3 : f64
      }
      %1 = arith.divf %0, %cst_0 : f64
      affine.store %1, %alloc[%arg3] : memref<3xf64>
    } {toy.nest}
    affine.for %arg3 = 0 to 2 {
      affine.for %arg4 = 0 to 3 {
        %0 = affine.load %arg0[%arg3, %arg4] : memref<2x3xf64>
        %1 = affine.load %alloc_1[] : memref<f64>
        %2 = affine.load %alloc[%arg4] : memref<3xf64>
        %3 = arith.subf %0, %2 : f64
        %4 = arith.mulf %3, %1 : f64
        affine.store %4, %arg2[%arg3, %arg4] : memref<2x3xf64>
      }
    } {toy.nest}
    memref.dealloc %alloc_1 : memref<f64>
    memref.dealloc %alloc : memref<3xf64>
    return
  }
  func.func @announce(%arg0: memref<3xf64> {llvm.readonly}) attributes {toy.parameters = ["values"]} {
    %cst = arith.constant 0xFFF0000000000000 : f64
    %alloc = memref.alloc() : memref<3xf64>
    %alloc_0 = memref.alloc() : memref<f64>
    affine.for %arg1 = 0 to 1 {
      %1 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %cst) -> (f64) {
        %2 = affine.load %arg0[%arg2] : memref<3xf64>
        %3 = arith.maximumf %arg3, %2 : f64
        affine.yield %3 : f64
      }
      affine.store %1, %alloc_0[] : memref<f64>
    } {toy.nest}
    %0 = affine.load %alloc_0[] : memref<f64>
    call @note(%0) {toy.borrows} : (f64) -> ()
    call @reversed(%arg0, %alloc) {toy.borrows} : (memref<3xf64>, memref<3xf64>) -> ()
    toy.print %alloc : memref<3xf64>
    memref.dealloc %alloc_0 : memref<f64>
    memref.dealloc %alloc : memref<3xf64>
    return
  }
}
