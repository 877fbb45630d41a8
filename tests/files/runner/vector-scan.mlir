// `vector.scan`, along either axis, with the element itself and without.
// RUN: runs %s | FileCheck %s --match-full-lines

func.func @main() {
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %two = arith.constant dense<[10, 20]> : vector<2xi32>
  %three = arith.constant dense<2> : vector<3xi32>

  // CHECK: ( ( 1, 3, 6 ), ( 4, 9, 15 ) )
  // CHECK-NEXT: ( 6, 15 )
  %a:2 = vector.scan <add>, %grid, %two {inclusive = true, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  vector.print %a#0 : vector<2x3xi32>
  vector.print %a#1 : vector<2xi32>

  // CHECK-NEXT: ( ( 10, 11, 9 ), ( 20, 16, 21 ) )
  %b:2 = vector.scan <xor>, %grid, %two {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  vector.print %b#0 : vector<2x3xi32>

  // CHECK-NEXT: ( ( 2, 2, 2 ), ( 2, 4, 6 ) )
  // CHECK-NEXT: ( 2, 4, 6 )
  %c:2 = vector.scan <mul>, %grid, %three {inclusive = false, reduction_dim = 0} : vector<2x3xi32>, vector<3xi32>
  vector.print %c#0 : vector<2x3xi32>
  vector.print %c#1 : vector<3xi32>

  // CHECK-NEXT: ( 1.5, 1.5, 4, 4 )
  // CHECK-NEXT: ( 4 )
  %row = arith.constant dense<[1.5, -2.0, 4.0, 3.0]> : vector<4xf32>
  %start = arith.constant dense<0.0> : vector<f32>
  %d:2 = vector.scan <maximumf>, %row, %start {inclusive = true, reduction_dim = 0} : vector<4xf32>, vector<f32>
  vector.print %d#0 : vector<4xf32>
  vector.print %d#1 : vector<f32>
  return
}
