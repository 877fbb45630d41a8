// RUN: toyc %s -emit=mlir --pass-pipeline='builtin.module(toy-plan-buffers)' | FileCheck %s
func.func private @keep(memref<4000xf32>)

// CHECK-LABEL: @freed_in_each_round
// CHECK:      call @keep
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc
func.func @freed_in_each_round() {
  %a = memref.alloc() : memref<4000xf32>
  affine.for %i = 0 to 2 {
    func.call @keep(%a) : (memref<4000xf32>) -> ()
    memref.dealloc %a : memref<4000xf32>
  }
  return
}

// CHECK-LABEL: @freed_in_some_rounds
// CHECK:      affine.store
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc
func.func @freed_in_some_rounds(%wanted: i1, %x: f32) {
  %a = memref.alloc() : memref<4000xf32>
  affine.for %i = 0 to 2 {
    scf.if %wanted {
      affine.store %x, %a[0] : memref<4000xf32>
      memref.dealloc %a : memref<4000xf32>
    }
  }
  return
}

// CHECK-LABEL: @kept_or_freed
// CHECK:      else
// CHECK-NEXT: memref.dealloc
func.func @kept_or_freed(%wanted: i1) {
  %a = memref.alloc() : memref<4000xf32>
  scf.if %wanted {
    func.call @keep(%a) : (memref<4000xf32>) -> ()
  } else {
    memref.dealloc %a : memref<4000xf32>
  }
  return
}

// CHECK-LABEL: @returned_if_the_loop_is_empty
// CHECK:      affine.for
// CHECK-NEXT: memref.dealloc
func.func private @returned_if_the_loop_is_empty(%n: index) -> memref<4000xf32> {
  %a = memref.alloc() : memref<4000xf32>
  affine.for %i = 0 to %n {
    memref.dealloc %a : memref<4000xf32>
  }
  return %a : memref<4000xf32>
}

// CHECK-LABEL: @an_alias_is_returned_if_the_loop_is_empty
// CHECK:      affine.for
// CHECK-NEXT: memref.dealloc
func.func private @an_alias_is_returned_if_the_loop_is_empty(%n: index) -> memref<?xf32> {
  %a = memref.alloc() : memref<4000xf32>
  %alias = memref.cast %a : memref<4000xf32> to memref<?xf32>
  affine.for %i = 0 to %n {
    memref.dealloc %a : memref<4000xf32>
  }
  return %alias : memref<?xf32>
}

// CHECK-LABEL: @freed_under_either_name
// CHECK:      else
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @freed_under_either_name(%which: i1) {
  %a = memref.alloc() : memref<4xf64>
  %view = memref.reinterpret_cast %a to offset: [0], sizes: [2, 2], strides: [2, 1] : memref<4xf64> to memref<2x2xf64>
  scf.if %which {
    memref.dealloc %view : memref<2x2xf64>
  } else {
    memref.dealloc %a : memref<4xf64>
  }
  return
}

// Recursion may go to any depth, so it gets no room on the stack.
// CHECK-LABEL: @recursive
// CHECK: memref.alloc()
func.func @recursive(%x: f64) {
  %a = memref.alloc() : memref<100xf64>
  affine.store %x, %a[0] : memref<100xf64>
  call @recursive(%x) : (f64) -> ()
  memref.dealloc %a : memref<100xf64>
  return
}
