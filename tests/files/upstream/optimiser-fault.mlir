// LLVM 22 folds this `bitcast` to a vector of the wrong length, which its verifier passes and its code
// generator crashes on. That must be an error, or else the right result.
// RUN: ends_with 6 toyc %s
// RUN: ends_with 6 toyc %s -opt 2>/dev/null || refused %s -opt | FileCheck %s
// RUN: toyc %s -emit=llvm -o p.ll; ends_with 6 toyc p.ll -opt 2>/dev/null || refused p.ll -opt | FileCheck %s
// CHECK: error[E0053]: LLVM's optimiser has made invalid IR
// CHECK-NEXT: try without `-opt`
memref.global @fields : memref<vector<8xi16>> = uninitialized
func.func private @unpack(%bytes: vector<3xi8>) -> i32 {
  %small = vector.bitcast %bytes : vector<3xi8> to vector<8xi3>
  %wide = arith.extui %small : vector<8xi3> to vector<8xi16>
  %fields = memref.get_global @fields : memref<vector<8xi16>>
  memref.store %wide, %fields[] : memref<vector<8xi16>>
  %fifth = vector.extract %wide[5] : i16 from vector<8xi16>
  %status = arith.extui %fifth : i16 to i32
  return %status : i32
}
func.func @main() -> i32 {
  %bytes = arith.constant dense<[17, 34, 51]> : vector<3xi8>
  %status = call @unpack(%bytes) : (vector<3xi8>) -> i32
  return %status : i32
}
