// Each element is twice the one before, so the loop must stay in order: the two buffers overlap.
// RUN: runs %s | FileCheck %s
// CHECK-COUNT-2: {{^}}16{{$}}
!part = memref<64xf32, strided<[1], offset: ?>>

func.func @called(%from: !part, %to: !part) {
  linalg.add ins(%from, %from : !part, !part) outs(%to : !part)
  return
}

func.func @addressed(%from: !part, %to: !part) {
  linalg.add ins(%from, %from : !part, !part) outs(%to : !part)
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1.0 : f32
  %all = memref.alloca() : memref<65xf32>
  %from = memref.subview %all[%c0] [64] [1] : memref<65xf32> to !part
  %to = memref.subview %all[%c1] [64] [1] : memref<65xf32> to !part

  linalg.fill ins(%one : f32) outs(%all : memref<65xf32>)
  call @called(%from, %to) : (!part, !part) -> ()
  %x = memref.load %all[%c4] : memref<65xf32>
  vector.print %x : f32

  linalg.fill ins(%one : f32) outs(%all : memref<65xf32>)
  %f = func.constant @addressed : (!part, !part) -> ()
  call_indirect %f(%from, %to) : (!part, !part) -> ()
  %y = memref.load %all[%c4] : memref<65xf32>
  vector.print %y : f32
  return
}
