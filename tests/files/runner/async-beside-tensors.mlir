// A program may have both tasks and tensors.
// RUN: runs %s | FileCheck %s
// CHECK: 6

func.func private @sum(%x: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %row = tensor.splat %x : tensor<4xf32>
  %twice = arith.addf %row, %row : tensor<4xf32>
  %element = tensor.extract %twice[%c1] : tensor<4xf32>
  return %element : f32
}

func.func @main() {
  %cell = memref.alloc() : memref<f32>
  %token = async.execute {
    %three = arith.constant 3.0 : f32
    %six = func.call @sum(%three) : (f32) -> f32
    memref.store %six, %cell[] : memref<f32>
    async.yield
  }
  async.await %token : !async.token
  %result = memref.load %cell[] : memref<f32>
  vector.print %result : f32
  memref.dealloc %cell : memref<f32>
  return
}
