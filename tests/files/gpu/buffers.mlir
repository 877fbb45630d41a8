// Plain buffers stay in step through globals, the stack, calls and copies. What toyc cannot follow stays on the host.
// RUN: on_gpu %s | FileCheck %s
// RUN: toyc %s -opt -emit=mlir-gpu --remarks 2>&1 >/dev/null | FileCheck %s --check-prefix=REMARK

memref.global "private" @state : memref<200xf32> = dense<1.0>

// It is public, and is called from here too.
func.func @double(%a: memref<200xf32>) {
  linalg.add ins(%a, %a : memref<200xf32>, memref<200xf32>) outs(%a : memref<200xf32>)
  return
}

func.func private @show(%a: memref<200xf32>) {
  %last = arith.constant 199 : index
  %x = memref.load %a[%last] : memref<200xf32>
  vector.print %x : f32
  return
}

func.func private @on_stack(%x: f32) {
  %a = memref.alloca() : memref<200xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<200xf32>)
  call @double(%a) : (memref<200xf32>) -> ()
  call @show(%a) : (memref<200xf32>) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c200 = arith.constant 200 : index
  %three = arith.constant 3.0 : f32
  %five = arith.constant 5.0 : f32

  %state = memref.get_global @state : memref<200xf32>
  call @double(%state) : (memref<200xf32>) -> ()
  scf.for %i = %c0 to %c200 step %c1 {
    %same = memref.get_global @state : memref<200xf32>
    %old = memref.load %same[%i] : memref<200xf32>
    %new = arith.addf %old, %five : f32
    memref.store %new, %same[%i] : memref<200xf32>
  }
  call @double(%state) : (memref<200xf32>) -> ()
  // CHECK: 14
  call @show(%state) : (memref<200xf32>) -> ()

  // CHECK-NEXT: 6
  // CHECK-NEXT: 10
  call @on_stack(%three) : (f32) -> ()
  call @on_stack(%five) : (f32) -> ()

  // REMARK: copy of 100 elements: on the device
  %copy = memref.alloc() : memref<200xf32>
  linalg.fill ins(%three : f32) outs(%copy : memref<200xf32>)
  %from = memref.subview %state[0] [100] [1] : memref<200xf32> to memref<100xf32, strided<[1]>>
  %to = memref.subview %copy[1] [100] [2] : memref<200xf32> to memref<100xf32, strided<[2], offset: 1>>
  memref.copy %from, %to : memref<100xf32, strided<[1]>> to memref<100xf32, strided<[2], offset: 1>>
  // CHECK-NEXT: 14
  call @show(%copy) : (memref<200xf32>) -> ()

  // REMARK: stays on the host, since toyc has no `math.erf` for a device
  linalg.erf ins(%copy : memref<200xf32>) outs(%copy : memref<200xf32>)
  // CHECK-NEXT: 1
  call @show(%copy) : (memref<200xf32>) -> ()
  memref.dealloc %copy : memref<200xf32>

  // REMARK: stays on the host, since a buffer may be reached in ways that toyc cannot follow
  %kept = memref.alloc() : memref<200xf32>
  %address = memref.extract_aligned_pointer_as_index %kept : memref<200xf32> -> index
  linalg.fill ins(%five : f32) outs(%kept : memref<200xf32>)
  %number = arith.index_cast %address : index to i64
  %pointer = llvm.inttoptr %number : i64 to !llvm.ptr
  %first = llvm.load %pointer : !llvm.ptr -> f32
  // CHECK-NEXT: 5
  vector.print %first : f32

  // REMARK: stays on the host, since not every device has buffers of `i8`
  %bytes = memref.alloc() : memref<200xi8>
  %byte = arith.constant 7 : i8
  linalg.fill ins(%byte : i8) outs(%bytes : memref<200xi8>)
  %seven = memref.load %bytes[%c1] : memref<200xi8>
  // CHECK-NEXT: 7
  vector.print %seven : i8
  return
}
