// Each public function becomes a C function, such as int32_t plus(int32_t, int32_t).

func.func @plus(%a: i32, %b: i32) -> i32 {
  %result = arith.addi %a, %b : i32
  return %result : i32
}

func.func @minus(%a: i32, %b: i32) -> i32 {
  %result = arith.subi %a, %b : i32
  return %result : i32
}

func.func @product(%a: i32, %b: i32) -> i32 {
  %result = arith.muli %a, %b : i32
  return %result : i32
}

func.func @quotient(%a: i32, %b: i32) -> i32 {
  %result = arith.divsi %a, %b : i32
  return %result : i32
}
