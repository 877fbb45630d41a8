// What tiling and vectorising leave: `scf.forall`, transfers on tensors, masks, contractions and reductions.
// RUN: runs %s | FileCheck %s --match-full-lines
// RUN: leak_free %s | diff plain.out -

#lhs = affine_map<(m, n, k) -> (m, k)>
#rhs = affine_map<(m, n, k) -> (k, n)>
#out = affine_map<(m, n, k) -> (m, n)>

func.func private @product(%a: tensor<4x2xf32>, %b: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %c0 = arith.constant 0 : index
  %padding = ub.poison : f32
  %zeros = arith.constant dense<0.0> : vector<2x3xf32>
  %empty = tensor.empty() : tensor<4x3xf32>
  %result = scf.forall (%tile) in (2) shared_outs(%out = %empty) -> tensor<4x3xf32> {
    %row = affine.apply affine_map<(tile) -> (tile * 2)>(%tile)
    %x = vector.transfer_read %a[%row, %c0], %padding {in_bounds = [true, true]} : tensor<4x2xf32>, vector<2x2xf32>
    %y = vector.transfer_read %b[%c0, %c0], %padding {in_bounds = [true, true]} : tensor<2x3xf32>, vector<2x3xf32>
    %z = vector.contract {indexing_maps = [#lhs, #rhs, #out], iterator_types = ["parallel", "parallel", "reduction"]}
      %x, %y, %zeros : vector<2x2xf32>, vector<2x3xf32> into vector<2x3xf32>
    %slice = tensor.extract_slice %out[%row, 0] [2, 3] [1, 1] : tensor<4x3xf32> to tensor<2x3xf32>
    %written = vector.transfer_write %z, %slice[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xf32>, tensor<2x3xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %written into %out[%row, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<4x3xf32>
    }
  }
  return %result : tensor<4x3xf32>
}

func.func private @masked(%a: tensor<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %padding = ub.poison : f32
  %rows = tensor.dim %a, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %a, %c1 : tensor<?x?xf32>
  %mask = vector.create_mask %rows, %columns : vector<4x4xi1>
  %x = vector.mask %mask {
    vector.transfer_read %a[%c0, %c0], %padding {in_bounds = [true, true]} : tensor<?x?xf32>, vector<4x4xf32>
  } : vector<4x4xi1> -> vector<4x4xf32>
  %zeros = arith.constant dense<0.0> : vector<4xf32>
  %sums = vector.mask %mask {
    vector.multi_reduction <add>, %x, %zeros [1] : vector<4x4xf32> to vector<4xf32>
  } : vector<4x4xi1> -> vector<4xf32>
  vector.print %sums : vector<4xf32>

  %ones = arith.constant dense<1.0> : vector<4x4xf32>
  %cube = vector.create_mask %rows, %rows, %columns : vector<4x4x4xi1>
  %again = vector.mask %cube {
    vector.contract {indexing_maps = [#lhs, #rhs, #out], iterator_types = ["parallel", "parallel", "reduction"]}
      %x, %ones, %ones : vector<4x4xf32>, vector<4x4xf32> into vector<4x4xf32>
  } : vector<4x4x4xi1> -> vector<4x4xf32>
  %first = vector.extract %again[0] : vector<4xf32> from vector<4x4xf32>
  vector.print %first : vector<4xf32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %minus = arith.constant -1.0 : f32
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]]> : tensor<4x2xf32>
  %b = arith.constant dense<[[1.0, 0.0, 1.0], [0.0, 1.0, 1.0]]> : tensor<2x3xf32>
  %c = call @product(%a, %b) : (tensor<4x2xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>

  // CHECK: ( ( 1, 3, 5, 7, -1 ), ( 2, 4, 6, 8, -1 ), ( 3, 7, 11, 15, -1 ) )
  %transposed = vector.transfer_read %c[%c0, %c0], %minus {permutation_map = affine_map<(i, j) -> (j, i)>}
    : tensor<4x3xf32>, vector<3x5xf32>
  vector.print %transposed : vector<3x5xf32>

  // CHECK-NEXT: 15
  %largest = vector.multi_reduction <maximumf>, %transposed, %minus [0, 1] : vector<3x5xf32> to f32
  vector.print %largest : f32

  // CHECK-NEXT: ( ( 1, 2 ), ( 2, 4 ) )
  %row = vector.transfer_read %c[%c0, %c0], %minus : tensor<4x3xf32>, vector<2xf32>
  %outer = vector.outerproduct %row, %row : vector<2xf32>, vector<2xf32>
  vector.print %outer : vector<2x2xf32>

  // CHECK-NEXT: ( ( 1, 2 ), ( 1, 2 ), ( 1, 2 ) )
  %repeated = vector.transfer_read %c[%c0, %c0], %minus {permutation_map = affine_map<(i, j) -> (0, j)>, in_bounds = [true, true]}
    : tensor<4x3xf32>, vector<3x2xf32>
  vector.print %repeated : vector<3x2xf32>

  // CHECK-NEXT: ( 6, 14, 22, 30 )
  // CHECK-NEXT: ( 7, 7, 7, 7 )
  %any = tensor.cast %c : tensor<4x3xf32> to tensor<?x?xf32>
  call @masked(%any) : (tensor<?x?xf32>) -> ()
  return
}
