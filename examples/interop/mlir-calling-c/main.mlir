llvm.func @greatest_common_divisor(i32, i32) -> i32

// The result of `main` is the exit status.
func.func @main() -> i32 {
  %a = arith.constant 126 : i32
  %b = arith.constant 84 : i32
  %divisor = llvm.call @greatest_common_divisor(%a, %b) : (i32, i32) -> i32
  return %divisor : i32
}
