// A buffer that `main` never frees is not copied back as it returns. An inner module's nests stay on the host.
// RUN: on_gpu %s | FileCheck %s
// RUN: test "$(counted downloaded)" -eq 4

module {
  module @inner {
    func.func @fill(%a: memref<200xf32>, %value: f32) {
      linalg.fill ins(%value : f32) outs(%a : memref<200xf32>)
      return
    }
  }

  func.func @main() {
    %half = arith.constant 0.5 : f32
    %a = memref.alloc() : memref<200xf32>
    %sum = memref.alloc() : memref<f32>
    linalg.fill ins(%half : f32) outs(%a : memref<200xf32>)
    memref.store %half, %sum[] : memref<f32>
    linalg.reduce { arith.addf } ins(%a : memref<200xf32>) outs(%sum : memref<f32>) dimensions = [0]
    %total = memref.load %sum[] : memref<f32>
    // CHECK: 100.5
    vector.print %total : f32
    return
  }
}
