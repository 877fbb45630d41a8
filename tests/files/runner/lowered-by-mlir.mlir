// What MLIR's own passes make of a program runs as it does in mlir-runner. They copy with `memrefCopy`.
// RUN: mlir-opt %s -convert-vector-to-llvm -expand-strided-metadata -convert-to-llvm -reconcile-unrealized-casts -o lowered.mlir
// RUN: grep -q memrefCopy lowered.mlir
// RUN: mlir-runner lowered.mlir -e entry -entry-point-result=f32 -shared-libs="$(mlir_libraries)" >theirs.out
// RUN: needs_no_libraries lowered.mlir -e entry -entry-point-result=f32 | FileCheck %s
// Into a file, mlir-runner writes the result before what the program has printed.
// RUN: diff <(sort theirs.out) <(sort real.out)
// CHECK: 4
// CHECK-NEXT: 6.000000e+00

memref.global "private" @grid : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>

func.func @entry() -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %grid = memref.get_global @grid : memref<2x3xf32>
  %corners = memref.subview %grid[0, 0] [2, 2] [1, 2] : memref<2x3xf32> to memref<2x2xf32, strided<[3, 2]>>
  %copy = memref.alloca() : memref<2x2xf32>
  memref.copy %corners, %copy : memref<2x2xf32, strided<[3, 2]>> to memref<2x2xf32>
  %left = memref.load %copy[%c1, %c0] : memref<2x2xf32>
  %right = memref.load %copy[%c1, %c1] : memref<2x2xf32>
  vector.print %left : f32
  return %right : f32
}
