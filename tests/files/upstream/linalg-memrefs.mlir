// RUN: returns 30 %s
func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %a = memref.alloc() : memref<5xi32>
  %dot = memref.alloca() : memref<i32>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<5xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %v = arith.index_cast %i : index to i32
    linalg.yield %v : i32
  }
  linalg.fill ins(%zero : i32) outs(%dot : memref<i32>)
  linalg.dot ins(%a, %a : memref<5xi32>, memref<5xi32>) outs(%dot : memref<i32>)
  memref.dealloc %a : memref<5xi32>
  %r = memref.load %dot[] : memref<i32>
  return %r : i32
}
