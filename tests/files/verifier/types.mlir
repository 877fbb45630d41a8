// RUN: unpack %s

//--- dynamic.mlir
// RUN: refused dynamic.mlir -emit=mlir | FileCheck dynamic.mlir
// CHECK: error[E0051]: {{.*}}sizes fixed and not zero
toy.func @f(%a: tensor<?xf64>) {
  toy.return
}

//--- empty.mlir
// RUN: refused empty.mlir -emit=mlir | FileCheck empty.mlir
// CHECK: error[E0051]: {{.*}}sizes fixed and not zero
toy.func @f(%a: tensor<0xf64>) {
  toy.return
}

//--- single.mlir
// RUN: refused single.mlir -emit=mlir | FileCheck single.mlir
// CHECK: error[E0051]: {{.*}}elements must be f64
toy.func @f(%a: tensor<2xf32>) {
  toy.return
}

//--- strided.mlir
// RUN: refused strided.mlir -emit=mlir | FileCheck strided.mlir
// CHECK: error[E0051]: {{.*}}contiguous
func.func @f(%a: memref<2xf64, strided<[2]>>) {
  toy.print %a : memref<2xf64, strided<[2]>>
  return
}

//--- field.mlir
// RUN: refused field.mlir -emit=mlir | FileCheck field.mlir
// CHECK: error[E0051]: {{.*}}struct
toy.func @f(%a: !toy.struct<i32>) {
  toy.return
}
