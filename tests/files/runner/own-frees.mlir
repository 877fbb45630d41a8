// A program may free its tensors itself, and the buffers that its functions return.
// RUN: runs %s | FileCheck %s --match-full-lines
// RUN: leak_free %s | diff plain.out -

func.func @filled(%x: f32) -> memref<3xf32> {
  %buffer = memref.alloc() : memref<3xf32>
  linalg.fill ins(%x : f32) outs(%buffer : memref<3xf32>)
  return %buffer : memref<3xf32>
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7.0 : f32
  %buffer = call @filled(%seven) : (f32) -> memref<3xf32>
  // CHECK: 7
  %x = memref.load %buffer[%c2] : memref<3xf32>
  vector.print %x : f32
  %any = memref.cast %buffer : memref<3xf32> to memref<*xf32>
  memref.dealloc %any : memref<*xf32>

  %empty = bufferization.alloc_tensor(%c3) : tensor<?xf32>
  %sevens = linalg.fill ins(%seven : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  // CHECK-NEXT: 7
  %y = tensor.extract %sevens[%c2] : tensor<?xf32>
  vector.print %y : f32
  bufferization.dealloc_tensor %sevens : tensor<?xf32>
  return
}
