// Globals, views, dynamic sizes, reallocation, and a copy that is not contiguous.
// RUN: returns 8 %s
memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
func.func private @last(%m: memref<?xi32>, %i: index) -> i32 {
  %v = memref.load %m[%i] : memref<?xi32>
  return %v : i32
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %g = memref.get_global @table : memref<2x3xi32>
  %v = memref.subview %g[0, 1] [2, 2] [1, 1] : memref<2x3xi32> to memref<2x2xi32, strided<[3, 1], offset: 1>>
  %m = memref.alloc() : memref<4xi32>
  %e = memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xi32> into memref<2x2xi32>
  memref.copy %v, %e : memref<2x2xi32, strided<[3, 1], offset: 1>> to memref<2x2xi32>
  %big = memref.realloc %m : memref<4xi32> to memref<8xi32>
  %d = memref.cast %big : memref<8xi32> to memref<?xi32>
  %a = call @last(%d, %c0) : (memref<?xi32>, index) -> i32
  %b = call @last(%d, %c3) : (memref<?xi32>, index) -> i32
  memref.dealloc %big : memref<8xi32>
  %r = arith.addi %a, %b : i32
  return %r : i32
}
