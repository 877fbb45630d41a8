// A Toy value is used in a loop that is made of branches.
// RUN: runs %s | FileCheck %s
// RUN: leak_free %s | FileCheck %s
// CHECK-COUNT-3: 2.000000 4.000000
func.func @main() {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %a = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
  cf.br ^round(%zero : i32)
^round(%i: i32):
  %b = toy.add %a, %a : tensor<2xf64>
  toy.print %b : tensor<2xf64>
  %j = arith.addi %i, %one : i32
  %again = arith.cmpi slt, %j, %three : i32
  cf.cond_br %again, ^round(%j : i32), ^done
^done:
  return
}
