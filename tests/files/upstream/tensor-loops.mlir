// Tensors of dynamic size through calls and an `scf.for` that swaps them.
// RUN: returns 8 %s
// RUN: ends_with 8 leak_free %s
func.func private @add(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %c = arith.addi %a, %b : tensor<?xi32>
  return %c : tensor<?xi32>
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %one = arith.constant 1 : i32
  %ones = tensor.splat %one[%c5] : tensor<?xi32>
  %r:2 = scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %ones, %b = %ones) -> (tensor<?xi32>, tensor<?xi32>) {
    %c = func.call @add(%a, %b) : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %b, %c : tensor<?xi32>, tensor<?xi32>
  }
  %x = tensor.extract %r#0[%c1] : tensor<?xi32>
  return %x : i32
}
