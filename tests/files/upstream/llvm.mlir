// The program's own declarations of C functions live beside the compiler's.
// RUN: returns 3 %s | FileCheck %s
// CHECK: 7!
llvm.mlir.global internal constant @format("%d!\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @main() -> i32 {
  %size = llvm.mlir.constant(4 : i64) : i64
  %seven = llvm.mlir.constant(7 : i32) : i32
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.store %seven, %p : i32, !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return %n : i32
}
