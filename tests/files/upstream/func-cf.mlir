// Recursion, several results, an indirect call, branches and an assertion.
// RUN: returns 120 %s
func.func private @factorial(%n: i32) -> (i32, i1) {
  %one = arith.constant 1 : i32
  %true = arith.constant true
  cf.switch %n : i32, [default: ^more, 0: ^done(%one : i32)]
^more:
  %m = arith.subi %n, %one : i32
  %f:2 = func.call @factorial(%m) : (i32) -> (i32, i1)
  %p = arith.muli %n, %f#0 : i32
  cf.cond_br %f#1, ^done(%p : i32), ^done(%n : i32)
^done(%r: i32):
  return %r, %true : i32, i1
}
func.func @main() -> i32 {
  %five = arith.constant 5 : i32
  %f = func.constant @factorial : (i32) -> (i32, i1)
  %r:2 = func.call_indirect %f(%five) : (i32) -> (i32, i1)
  cf.assert %r#1, "the flag is set"
  return %r#0 : i32
}
