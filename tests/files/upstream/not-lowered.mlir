// Valid IR that cannot be run is an error, and never a crash.
// RUN: unpack %s
// RUN: refused cast.mlir | FileCheck %s
// RUN: refused dynamic.mlir | FileCheck %s
// RUN: refused result.mlir | FileCheck %s
// RUN: refused nested.mlir | FileCheck %s
// RUN: refused missing.mlir | FileCheck %s --check-prefix=MISSING
// CHECK: E00{{[0-9]+}}
// MISSING: E0056{{.*}}nowhere
//--- cast.mlir
func.func @main() -> i32 {
  %a = arith.constant 1.0 : f32
  %b = builtin.unrealized_conversion_cast %a : f32 to i32
  return %b : i32
}
//--- dynamic.mlir
func.func @main() {
  %n = arith.constant 2 : index
  %a = tensor.empty(%n) : tensor<?xf64>
  %b = tensor.cast %a : tensor<?xf64> to tensor<*xf64>
  toy.print %b : tensor<*xf64>
  return
}
//--- result.mlir
func.func @main() -> i128 {
  %a = arith.constant 1 : i128
  return %a : i128
}
//--- nested.mlir
module { module @inner { func.func @main() { return } } }
//--- missing.mlir
func.func private @nowhere()
func.func @main() {
  call @nowhere() : () -> ()
  return
}
