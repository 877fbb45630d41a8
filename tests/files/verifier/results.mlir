// RUN: unpack %s

//--- transpose.mlir
// RUN: refused transpose.mlir -emit=mlir | FileCheck transpose.mlir
// CHECK: error[E0051]: {{.*}}gives tensor<3x2xf64>, not tensor<2x3xf64>
toy.func @f(%a: tensor<2x3xf64>) {
  %0 = toy.transpose(%a : tensor<2x3xf64>) to tensor<2x3xf64>
  toy.return
}

//--- constant.mlir
// RUN: refused constant.mlir -emit=mlir | FileCheck constant.mlir
// CHECK: error[E0051]: {{.*}}gives tensor<2xf64>, not tensor<3xf64>
toy.func @f(%a: tensor<2xf64>) {
  %0 = "toy.constant"() <{value = dense<1.0> : tensor<2xf64>}> : () -> tensor<3xf64>
  toy.return
}

//--- sparse.mlir
// RUN: refused sparse.mlir -emit=mlir | FileCheck sparse.mlir
// CHECK: error[E0051]: {{.*}}Invalid attribute `value`
toy.func @f(%a: tensor<2xf64>) {
  %0 = "toy.constant"() <{value = sparse<[[0]], [1.0]> : tensor<2xf64>}> : () -> tensor<2xf64>
  toy.return
}

//--- add.mlir
// RUN: refused add.mlir -emit=mlir | FileCheck add.mlir
// CHECK: error[E0051]: {{.*}}has no such result
toy.func @f(%a: tensor<2xf64>, %b: tensor<3xf64>) {
  %0 = toy.add %a, %b : (tensor<2xf64>, tensor<3xf64>) -> tensor<2xf64>
  toy.return
}

//--- axis.mlir
// RUN: refused axis.mlir -emit=mlir | FileCheck axis.mlir
// CHECK: error[E0051]: {{.*}}has no such result
toy.func @f(%a: tensor<2xf64>) {
  %0 = toy.sum %a axis 1 : (tensor<2xf64>) -> tensor<f64>
  toy.return
}

//--- cast.mlir
// RUN: refused cast.mlir -emit=mlir | FileCheck cast.mlir
// CHECK: error[E0051]: {{.*}}'toy.cast' op
toy.func @f(%a: tensor<2xf64>) {
  %0 = toy.cast %a : tensor<2xf64> to tensor<3xf64>
  toy.return
}

//--- range.mlir
// RUN: refused range.mlir -emit=mlir | FileCheck range.mlir
// CHECK: error[E0051]: {{.*}}must give a tensor of rank 1
toy.func @f(%a: tensor<2xf64>) {
  %0 = toy.range : tensor<2x2xf64>
  toy.return
}

//--- path.mlir
// RUN: refused path.mlir -emit=mlir | FileCheck path.mlir
// CHECK: error[E0051]: {{.*}}has a zero byte
toy.func @f(%a: tensor<2xf64>) {
  toy.save "a\00b", %a : tensor<2xf64>
  toy.return
}

//--- text.mlir
// RUN: refused text.mlir -emit=mlir | FileCheck text.mlir
// CHECK: error[E0051]: {{.*}}UTF-8
toy.func @f(%a: tensor<2xf64>) {
  toy.save "a\FF", %a : tensor<2xf64>
  toy.return
}
