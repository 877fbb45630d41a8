// A buffer with no elements prints none.
// RUN: leak_free %s | FileCheck %s
// CHECK: sizes = [2, 0]
// CHECK-NEXT{LITERAL}: [[],
// CHECK-NEXT: []]

func.func private @printMemrefF32(memref<*xf32>)

func.func @main() {
  %none = memref.alloc() : memref<2x0xf32>
  %any = memref.cast %none : memref<2x0xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  memref.dealloc %none : memref<2x0xf32>
  return
}
