// RUN: returns 42 %s
func.func private @mix(%a: i32, %b: i32, %x: f32) -> i32 {
  %up = arith.ceildivsi %a, %b : i32         // -3
  %down = arith.floordivsi %a, %b : i32      // -4
  %lo, %hi = arith.mulsi_extended %up, %down : i32
  %half = arith.truncf %x : f32 to f16
  %brain = arith.truncf %x : f32 to bf16
  %h = arith.extf %half : f16 to f64
  %w = arith.extf %brain : bf16 to f32
  %g = arith.extf %w : f32 to f64
  %both = arith.addf %h, %g : f64
  %most = arith.maxnumf %both, %h : f64
  %n = arith.fptosi %most : f64 to i32       // 30
  %r = arith.addi %lo, %n : i32
  return %r : i32
}
func.func @main() -> i32 {
  %a = arith.constant -7 : i32
  %b = arith.constant 2 : i32
  %x = arith.constant 15.0 : f32
  %r = call @mix(%a, %b, %x) : (i32, i32, f32) -> i32
  return %r : i32
}
