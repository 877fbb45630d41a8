// The contents of a resource follow the module, in every form of dump.
// RUN: returns 42 %s
// RUN: reads_back %s
// RUN: for stage in mlir mlir-affine mlir-vector mlir-llvm; do toyc %s -g -emit=$stage -mlir-print-debuginfo -mlir-print-op-generic | ends_with 42 toyc -x mlir; done
// RUN: for when in before after; do toyc %s -emit=mlir --pass-pipeline='builtin.module(cse)' -mlir-print-ir-$when-all 2>&1 >/dev/null | ends_with 42 toyc -x mlir; done

func.func @main() -> i32 {
  %table = arith.constant dense_resource<numbers> : tensor<2xi32>
  %second = arith.constant 1 : index
  %answer = tensor.extract %table[%second] : tensor<2xi32>
  return %answer : i32
}
{-#
  dialect_resources: { builtin: { numbers: "0x04000000070000002A000000" } }
#-}
