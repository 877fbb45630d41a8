// Some of these are LLVM intrinsics, some are in libm, and integer powers are in neither.
// RUN: returns 93 %s
func.func private @mix(%x: f64, %n: i32) -> i32 {
  %root = math.cbrt %x : f64                 // 2
  %one = math.erf %x : f64
  %cube = math.fpowi %root, %n : f64, i32    // 8
  %angle = math.atan2 %x, %x : f64
  %tan = math.tan %angle : f64               // 1
  %log = math.log1p %x : f64
  %back = math.expm1 %log : f64              // 8
  %a = math.fma %cube, %back, %one : f64
  %b = arith.addf %a, %tan : f64
  %c = math.roundeven %b : f64
  %i = arith.fptosi %c : f64 to i32          // 66
  %p = math.ipowi %n, %n : i32               // 27
  %r = arith.addi %i, %p : i32
  return %r : i32
}
func.func @main() -> i32 {
  %x = arith.constant 8.0 : f64
  %n = arith.constant 3 : i32
  %r = call @mix(%x, %n) : (f64, i32) -> i32
  return %r : i32
}
