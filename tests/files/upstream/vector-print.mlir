// `vector.print` calls MLIR's own support library.
// RUN: runs %s -load="$(llvm-config --libdir)/libmlir_c_runner_utils.so" | FileCheck %s
// CHECK: ( 1, 2, 3 )
func.func @main() {
  %v = arith.constant dense<[1, 2, 3]> : vector<3xi32>
  vector.print %v : vector<3xi32>
  return
}
