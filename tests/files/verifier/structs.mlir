// RUN: unpack %s

//--- index.mlir
// RUN: refused index.mlir -emit=mlir | FileCheck index.mlir
// CHECK: error[E0051]: {{.*}}'toy.struct_access' op
toy.func @f(%s: !toy.struct<tensor<*xf64>>) {
  %0 = toy.struct_access %s[1] : !toy.struct<tensor<*xf64>> -> tensor<*xf64>
  toy.return
}

//--- count.mlir
// RUN: refused count.mlir -emit=mlir | FileCheck count.mlir
// CHECK: error[E0051]: {{.*}}'toy.struct_constant' op
toy.func @f(%a: tensor<2xf64>) {
  %0 = toy.struct_constant [dense<1.0> : tensor<2xf64>, dense<1.0> : tensor<2xf64>] : !toy.struct<tensor<*xf64>>
  toy.return
}

//--- kind.mlir
// RUN: refused kind.mlir -emit=mlir | FileCheck kind.mlir
// CHECK: error[E0051]: {{.*}}'toy.struct_constant' op
toy.func @f(%a: tensor<2xf64>) {
  %0 = toy.struct_constant ["text"] : !toy.struct<tensor<*xf64>>
  toy.return
}

//--- none.mlir
// RUN: refused none.mlir -emit=mlir | FileCheck none.mlir
// CHECK: error[E0051]: {{.*}}needs at least one field
toy.func @f(%a: tensor<2xf64>) {
  %0 = "toy.struct_make"() : () -> !toy.struct<tensor<*xf64>>
  toy.return
}
