// RUN: unpack %s

//--- return.mlir
// RUN: refused return.mlir -emit=mlir | FileCheck return.mlir
// CHECK: error[E0051]: {{.*}}does not return what the function declares
toy.func @f(%a: tensor<2xf64>) {
  toy.return %a : tensor<2xf64>
}

//--- results.mlir
// RUN: refused results.mlir -emit=mlir | FileCheck results.mlir
// CHECK: error[E0051]: {{.*}}may have at most one result
toy.func @f(%a: tensor<2xf64>) -> (tensor<2xf64>, tensor<2xf64>) {
  toy.return %a, %a : tensor<2xf64>, tensor<2xf64>
}

//--- buffer.mlir
// RUN: refused buffer.mlir -emit=mlir | FileCheck buffer.mlir
// CHECK: error[E0051]: {{.*}}takes and returns tensors and structs only
toy.func @f(%a: memref<2xf64>) {
  toy.return
}

//--- extern.mlir
// RUN: refused extern.mlir -emit=mlir | FileCheck extern.mlir
// CHECK: error[E0051]: {{.*}}every shape must be given
toy.func private @f(tensor<*xf64>)

//--- export.mlir
// RUN: refused export.mlir -emit=mlir | FileCheck export.mlir
// CHECK: error[E0051]: {{.*}}is exported
toy.func @f(%a: tensor<*xf64>) attributes {toy.export} {
  toy.return
}

//--- end.mlir
// RUN: refused end.mlir -emit=mlir | FileCheck end.mlir
// CHECK: error[E0051]: {{.*}}must end in 'toy.return'
toy.func @f(%a: tensor<2xf64>) {
  llvm.unreachable
}

//--- nested.mlir
// RUN: refused nested.mlir -emit=mlir | FileCheck nested.mlir
// CHECK: error[E0051]: {{.*}}is nested
module {
module {
toy.func @f(%a: tensor<2xf64>) {
  toy.return
}
}
}

//--- callee.mlir
// RUN: refused callee.mlir -emit=mlir | FileCheck callee.mlir
// CHECK: error[E0051]: {{.*}}does not name a 'toy.func'
toy.func @f(%a: tensor<2xf64>) {
  toy.generic_call @nobody() : () -> ()
  toy.return
}

//--- passes.mlir
// RUN: refused passes.mlir -emit=mlir | FileCheck passes.mlir
// CHECK: error[E0051]: {{.*}}does not pass what
toy.func private @g(%a: tensor<*xf64>) -> tensor<*xf64> {
  toy.return %a : tensor<*xf64>
}
toy.func @f(%a: tensor<2xf64>) {
  %0 = toy.generic_call @g() : () -> tensor<*xf64>
  toy.return
}

//--- expects.mlir
// RUN: refused expects.mlir -emit=mlir | FileCheck expects.mlir
// CHECK: error[E0051]: {{.*}}does not expect what
toy.func private @g(%a: tensor<*xf64>) -> tensor<*xf64> {
  toy.return %a : tensor<*xf64>
}
toy.func @f(%a: tensor<2xf64>) {
  toy.generic_call @g(%a) : (tensor<2xf64>) -> ()
  toy.return
}
