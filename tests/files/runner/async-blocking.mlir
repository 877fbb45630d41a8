// Tasks that block on one another need no processor each, and the program's end waits for them.
// RUN: TOY_NUM_THREADS=1 runs %s | FileCheck %s --match-full-lines
// RUN: leak_free %s | diff plain.out -
// CHECK: 20

// The `async.await` is outside any `async.execute`, so it blocks its thread.
func.func private @depth(%levels: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %is_last = arith.cmpi eq, %levels, %zero : i32
  %depth = scf.if %is_last -> i32 {
    scf.yield %zero : i32
  } else {
    %token, %later = async.execute -> !async.value<i32> {
      %fewer = arith.subi %levels, %one : i32
      %inner = func.call @depth(%fewer) : (i32) -> i32
      async.yield %inner : i32
    }
    %inner = async.await %later : !async.value<i32>
    %outer = arith.addi %inner, %one : i32
    scf.yield %outer : i32
  }
  return %depth : i32
}

func.func @main() {
  %never_awaited = async.execute {
    %levels = arith.constant 20 : i32
    %depth = func.call @depth(%levels) : (i32) -> i32
    vector.print %depth : i32
    async.yield
  }
  return
}
