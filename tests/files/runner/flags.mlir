// mlir-runner's flags give what mlir-runner gives, on this file and on its LLVM dialect.
// RUN: mlir-opt %s -convert-to-llvm -o lowered.mlir
// RUN: same() { mlir-runner lowered.mlir "$@" >theirs.out; for f in %s lowered.mlir; do toyc $f "$@" | diff theirs.out - >&2; toyc $f "$@" -emit=exe -o program; ./program | diff theirs.out - >&2; done; cat theirs.out; }; { same; same -e main -O0; same -e=int --entry-point-result i32 -O1; same --e long -entry-point-result=i64 --O2; same -e 'with space' -entry-point-result=f32 -O3; same -e nothing -entry-point-result=void; } | FileCheck %s --match-full-lines
// CHECK: 2.500000e+00
// CHECK-NEXT: 2.500000e+00
// CHECK-NEXT: -214
// CHECK-NEXT: 8589934592
// CHECK-NEXT: 5.000000e+00
// CHECK-NOT: {{.}}

// Without `-entry-point-result`, an i32 is the exit code.
// RUN: ends_with 42 toyc %s -e int && ends_with 42 toyc lowered.mlir -e int

// The flags work after passes of the user's own.
// RUN: toyc %s --pass-pipeline='builtin.module(convert-to-llvm)' -e long | grep -x 8589934592

// A dump keeps its `main` as it is for other tools, unless a flag asks.
// RUN: toyc %s -emit=mlir-llvm | mlir-runner | grep -x 2.500000e+00
// RUN: toyc %s -emit=llvm -e long -o long.ll && toyc long.ll | grep -x 8589934592

// The last level counts.
// RUN: toyc %s -O0 -O3 --print-pipeline | diff - <(toyc %s -opt --print-pipeline)
// RUN: toyc %s -O3 -O0 --print-pipeline | diff - <(toyc %s --print-pipeline)

func.func @main() -> f32 {
  %x = arith.constant 2.5 : f32
  return %x : f32
}

func.func @"with space"() -> f32 {
  %x = call @main() : () -> f32
  %twice = arith.addf %x, %x : f32
  return %twice : f32
}

func.func @int() -> i32 {
  %x = arith.constant -214 : i32
  return %x : i32
}

func.func private @long() -> i64 {
  %x = arith.constant 8589934592 : i64
  return %x : i64
}

func.func @nothing() {
  return
}
