// A buffer that only a task uses lives until the program frees it.
// RUN: runs %s | FileCheck %s --match-full-lines
// RUN: leak_free %s -opt | diff plain.out -
// CHECK: 2

// Its references are not counted twice if that has been done already.
// RUN: toyc %s -async-to-async-runtime -async-runtime-ref-counting -o counted.mlir
// RUN: leak_free counted.mlir | diff plain.out -

func.func @main() {
  %scratch = memref.alloc() : memref<256x256xf32>
  %done = async.execute {
    %last = arith.constant 255 : index
    %two = arith.constant 2.0 : f32
    linalg.fill ins(%two : f32) outs(%scratch : memref<256x256xf32>)
    %corner = memref.load %scratch[%last, %last] : memref<256x256xf32>
    vector.print %corner : f32
    async.yield
  }
  async.await %done : !async.token
  memref.dealloc %scratch : memref<256x256xf32>
  return
}
