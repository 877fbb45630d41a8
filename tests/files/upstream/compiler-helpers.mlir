// LLVM turns these into calls of its own support functions, which the JIT must find too.
// RUN: returns 11 %s
func.func @mix(%a: i64, %x: f64, %n: i32) -> i32 {
  %wide = arith.extsi %a : i64 to i128
  %square = arith.muli %wide, %wide : i128
  %count = arith.extsi %n : i32 to i128
  %q = arith.divsi %square, %count : i128    // 3
  %i = arith.trunci %q : i128 to i32
  %power = math.fpowi %x, %n : f64, i32      // 8
  %half = arith.truncf %power : f64 to f16
  %j = arith.fptosi %half : f16 to i32
  %r = arith.addi %i, %j : i32
  return %r : i32
}
func.func @main() -> i32 {
  %a = arith.constant 3 : i64
  %x = arith.constant 2.0 : f64
  %n = arith.constant 3 : i32
  %r = call @mix(%a, %x, %n) : (i64, f64, i32) -> i32
  return %r : i32
}
