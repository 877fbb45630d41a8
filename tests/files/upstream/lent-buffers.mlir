// A buffer that a function returns is the one that it names, and not a copy. A new one is still freed.
// RUN: runs %s | FileCheck %s
// RUN: leak_free %s | FileCheck %s
memref.global "private" @cell : memref<1xi32> = dense<0>

func.func @global() -> memref<1xi32> {
  %cell = memref.get_global @cell : memref<1xi32>
  return %cell : memref<1xi32>
}

func.func @same(%buffer: memref<?xi32>) -> memref<?xi32> {
  return %buffer : memref<?xi32>
}

func.func private @new() -> memref<1xi32> {
  %buffer = memref.alloc() : memref<1xi32>
  return %buffer : memref<1xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9 : i32
  %lent = call @global() : () -> memref<1xi32>
  %any = memref.cast %lent : memref<1xi32> to memref<?xi32>
  %again = call @same(%any) : (memref<?xi32>) -> memref<?xi32>
  memref.store %nine, %again[%c0] : memref<?xi32>
  %cell = memref.get_global @cell : memref<1xi32>
  %x = memref.load %cell[%c0] : memref<1xi32>
  vector.print %x : i32
  // CHECK: {{^}}9{{$}}
  %new = call @new() : () -> memref<1xi32>
  memref.store %nine, %new[%c0] : memref<1xi32>
  return
}
