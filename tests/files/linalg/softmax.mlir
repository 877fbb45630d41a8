// `linalg.softmax` is taken apart after the linalg stop: on tensors and buffers, of fixed size or not.
// RUN: toyc %s -emit=mlir-linalg | grep -c linalg.softmax | grep -x 3
// RUN: toyc %s -toy-decompose | not grep linalg.softmax
// RUN: runs %s | FileCheck %s
// RUN: leak_free %s | FileCheck %s
// RUN: sed 's/f64/i64/g; s/\.0//g; /toy.print/d' %s > integers.mlir
// RUN: refused integers.mlir | grep 'linalg.softmax. needs .* one float type'

func.func private @columns(%x: tensor<?x?xf64>) -> tensor<?x?xf64> {
  %y = linalg.softmax dimension(0) ins(%x : tensor<?x?xf64>) outs(%x : tensor<?x?xf64>) -> tensor<?x?xf64>
  return %y : tensor<?x?xf64>
}

memref.global "private" constant @x : memref<2x2xf64> = dense<[[1.0, 2.0], [1000.0, 1000.0]]>

func.func @main() {
  %x = arith.constant dense<[[1.0, 2.0], [1000.0, 1000.0]]> : tensor<2x2xf64>
  %room = tensor.empty() : tensor<2x2xf64>
  %rows = linalg.softmax dimension(1) ins(%x : tensor<2x2xf64>) outs(%room : tensor<2x2xf64>) -> tensor<2x2xf64>
  toy.print %rows : tensor<2x2xf64>
  // CHECK: 0.268941 0.731059
  // CHECK-NEXT: 0.500000 0.500000

  %any = tensor.cast %x : tensor<2x2xf64> to tensor<?x?xf64>
  %some = call @columns(%any) : (tensor<?x?xf64>) -> tensor<?x?xf64>
  %columns = tensor.cast %some : tensor<?x?xf64> to tensor<2x2xf64>
  toy.print %columns : tensor<2x2xf64>
  // CHECK-NEXT: 0.000000 0.000000
  // CHECK-NEXT: 1.000000 1.000000

  %in = memref.get_global @x : memref<2x2xf64>
  %buffer = memref.alloc() : memref<2x2xf64>
  memref.copy %in, %buffer : memref<2x2xf64> to memref<2x2xf64>
  linalg.softmax dimension(1) ins(%buffer : memref<2x2xf64>) outs(%buffer : memref<2x2xf64>)
  toy.print %buffer : memref<2x2xf64>
  // CHECK-NEXT: 0.268941 0.731059
  // CHECK-NEXT: 0.500000 0.500000
  memref.dealloc %buffer : memref<2x2xf64>
  return
}
