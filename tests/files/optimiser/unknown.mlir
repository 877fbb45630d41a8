// What the optimiser does not know goes through MLIR's own bufferization, between parts that it does know.
// RUN: runs %s | FileCheck %s
// RUN: leak_free %s -opt | FileCheck %s
// RUN: toyc %s -opt --remarks 2>&1 | FileCheck %s --check-prefix=WHY

func.func private @doubled(%a: tensor<?xf64>) -> tensor<?xf64> {
  // WHY: left to MLIR's own bufferization: a shape is not known
  %r = linalg.add ins(%a, %a : tensor<?xf64>, tensor<?xf64>) outs(%a : tensor<?xf64>) -> tensor<?xf64>
  return %r : tensor<?xf64>
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf64>
  // WHY: stored: it is printed, passed on or indexed
  %squares = linalg.mul ins(%a, %a : tensor<3xf64>, tensor<3xf64>) outs(%a : tensor<3xf64>) -> tensor<3xf64>
  %any = tensor.cast %squares : tensor<3xf64> to tensor<?xf64>
  %twice = call @doubled(%any) : (tensor<?xf64>) -> tensor<?xf64>
  %three = tensor.cast %twice : tensor<?xf64> to tensor<3xf64>
  %r = linalg.sub ins(%three, %squares : tensor<3xf64>, tensor<3xf64>) outs(%a : tensor<3xf64>) -> tensor<3xf64>
  %x = tensor.extract %r[%c2] : tensor<3xf64>
  vector.print %x : f64
  // CHECK: {{^}}9{{$}}
  return
}
