// A masked, transposed read, and a libm function on a vector.
// RUN: returns 5 %s
memref.global "private" constant @table : memref<2x2xf64> = dense<[[8.0, 27.0], [64.0, 125.0]]>
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0.0 : f64
  %g = memref.get_global @table : memref<2x2xf64>
  %mask = vector.create_mask %c1, %c2 : vector<2x2xi1>
  %a = vector.mask %mask {
    vector.transfer_read %g[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<2x2xf64>, vector<2x2xf64>
  } : vector<2x2xi1> -> vector<2x2xf64>
  %b = math.cbrt %a : vector<2x2xf64>
  %c = vector.shape_cast %b : vector<2x2xf64> to vector<4xf64>
  %x = vector.reduction <add>, %c : vector<4xf64> into f64
  %y = math.round %x : f64
  %r = arith.fptosi %y : f64 to i32
  return %r : i32
}
