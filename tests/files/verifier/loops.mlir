// RUN: unpack %s

//--- count.mlir
// RUN: refused count.mlir -emit=mlir | FileCheck count.mlir
// CHECK: error[E0051]: {{.*}}at most 2^53 rounds
toy.func @f(%a: tensor<2xf64>) {
  %0 = "toy.for"(%a) <{count = 9007199254740993 : i64}> ({
  ^bb0(%i: tensor<f64>, %x: tensor<2xf64>):
    toy.yield %x : tensor<2xf64>
  }) : (tensor<2xf64>) -> tensor<2xf64>
  toy.return
}

//--- counter.mlir
// RUN: refused counter.mlir -emit=mlir | FileCheck counter.mlir
// CHECK: error[E0051]: {{.*}}needs a scalar
toy.func @f(%a: tensor<2xf64>) {
  %0 = "toy.for"(%a) <{count = 2 : i64}> ({
  ^bb0(%x: tensor<2xf64>):
    toy.yield %x : tensor<2xf64>
  }) : (tensor<2xf64>) -> tensor<2xf64>
  toy.return
}

//--- start.mlir
// RUN: refused start.mlir -emit=mlir | FileCheck start.mlir
// CHECK: error[E0051]: {{.*}}must start with a value
toy.func @f(%a: tensor<2xf64>) {
  %0 = "toy.for"() <{count = 2 : i64}> ({
  ^bb0(%i: tensor<f64>, %x: tensor<2xf64>):
    toy.yield %x : tensor<2xf64>
  }) : () -> tensor<2xf64>
  toy.return
}

//--- yield.mlir
// RUN: refused yield.mlir -emit=mlir | FileCheck yield.mlir
// CHECK: error[E0051]: {{.*}}must end in a 'toy.yield'
toy.func @f(%a: tensor<2xf64>) {
  %0 = "toy.for"(%a) <{count = 2 : i64}> ({
  ^bb0(%i: tensor<f64>, %x: tensor<2xf64>):
    toy.yield
  }) : (tensor<2xf64>) -> tensor<2xf64>
  toy.return
}
