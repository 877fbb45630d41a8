// Slices and reshapes are subscripts: they take no buffer and no loop, even at a start that varies.
// RUN: toyc %s -emit=mlir-affine -opt --pass-pipeline='builtin.module(toy-to-affine{fuse})' | FileCheck %s
// RUN: runs %s | FileCheck %s --check-prefix=OUT

// CHECK-LABEL: @difference
// CHECK-NOT:   memref.alloc
// CHECK:       affine.load %arg0[%{{.*}} * 4 + %{{.*}} * 2 + 1]
// CHECK-NOT:   affine.for
// CHECK:       return
func.func @difference(%a: tensor<8xi32>) -> tensor<2x2xi32> {
  %odd = tensor.extract_slice %a[1] [4] [2] : tensor<8xi32> to tensor<4xi32>
  %even = tensor.extract_slice %a[0] [4] [2] : tensor<8xi32> to tensor<4xi32>
  %e = tensor.empty() : tensor<4xi32>
  %d = linalg.sub ins(%odd, %even : tensor<4xi32>, tensor<4xi32>) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  %r = tensor.expand_shape %d [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @reversed_window
// CHECK-NOT:   memref.alloc
// CHECK:       memref.reinterpret_cast %arg0 to offset: [%
// CHECK:       affine.load %{{.*}}[-%{{.*}} + 2]
func.func @reversed_window(%a: tensor<8xi32>, %start: index) -> tensor<3xi32> {
  %w = tensor.extract_slice %a[%start] [3] [1] : tensor<8xi32> to tensor<3xi32>
  %e = tensor.empty() : tensor<3xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (2 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%w : tensor<3xi32>) outs(%e : tensor<3xi32>) {
  ^bb0(%x: i32, %y: i32):
    linalg.yield %x : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

func.func @main() {
  %a = arith.constant dense<[0, 1, 4, 9, 16, 25, 36, 49]> : tensor<8xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %d = call @difference(%a) : (tensor<8xi32>) -> tensor<2x2xi32>
  %x = tensor.extract %d[%c1, %c0] : tensor<2x2xi32>
  vector.print %x : i32
  // OUT: {{^}}9{{$}}
  %w = call @reversed_window(%a, %c4) : (tensor<8xi32>, index) -> tensor<3xi32>
  %y = tensor.extract %w[%c0] : tensor<3xi32>
  vector.print %y : i32
  // OUT-NEXT: 36
  return
}
