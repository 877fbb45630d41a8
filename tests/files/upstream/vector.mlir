// RUN: returns 54 %s
memref.global "private" constant @table : memref<2x2xf32> = dense<[[1.0, 2.0], [3.0, 4.0]]>
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0.0 : f32
  %g = memref.get_global @table : memref<2x2xf32>
  %a = vector.transfer_read %g[%c0, %c0], %pad : memref<2x2xf32>, vector<2x3xf32>
  %b = vector.extract_strided_slice %a {offsets = [0, 0], sizes = [2, 2], strides = [1, 1]} : vector<2x3xf32> to vector<2x2xf32>
  %zero = vector.broadcast %pad : f32 to vector<2x2xf32>
  %p = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %b, %b, %zero : vector<2x2xf32>, vector<2x2xf32> into vector<2x2xf32>
  %q = vector.transpose %p, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  %x = vector.multi_reduction <add>, %q, %pad [0, 1] : vector<2x2xf32> to f32
  %r = arith.fptosi %x : f32 to i32
  return %r : i32
}
