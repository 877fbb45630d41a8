// What `async-parallel-for` makes of a loop runs.
// RUN: toyc %s -async-parallel-for=min-task-size=1 -o tasks.mlir && grep -q async.execute tasks.mlir
// RUN: needs_no_libraries tasks.mlir | FileCheck %s
// RUN: toyc %s -async-parallel-for='min-task-size=1 num-workers=-1' | toyc -x mlir | FileCheck %s
// CHECK: [0, 1, 4, 9, 16, 25, 36, 49, 64]

func.func private @printMemrefInd(memref<*xindex>)

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %squares = memref.alloc() : memref<9xindex>
  scf.parallel (%i) = (%c0) to (%c9) step (%c1) {
    %square = arith.muli %i, %i : index
    memref.store %square, %squares[%i] : memref<9xindex>
  }
  %any = memref.cast %squares : memref<9xindex> to memref<*xindex>
  call @printMemrefInd(%any) : (memref<*xindex>) -> ()
  memref.dealloc %squares : memref<9xindex>
  return
}
