// The sum of a lower triangle of 4i + j.
// RUN: returns 90 %s
func.func @main() -> i32 {
  %m = memref.alloc() : memref<4x4xi32>
  %zero = arith.constant 0 : i32
  affine.parallel (%i, %j) = (0, 0) to (4, 4) {
    %k = affine.linearize_index [%i, %j] by (4, 4) : index
    %v = arith.index_cast %k : index to i32
    %w = affine.if affine_set<(i, j) : (i - j >= 0)>(%i, %j) -> i32 {
      affine.yield %v : i32
    } else {
      affine.yield %zero : i32
    }
    affine.store %w, %m[%i, %j] : memref<4x4xi32>
  }
  %r = affine.for %k = 0 to 16 iter_args(%a = %zero) -> i32 {
    %at:2 = affine.delinearize_index %k into (4, 4) : index, index
    %v = memref.load %m[%at#0, %at#1] : memref<4x4xi32>
    %b = arith.addi %a, %v : i32
    affine.yield %b : i32
  }
  memref.dealloc %m : memref<4x4xi32>
  return %r : i32
}
