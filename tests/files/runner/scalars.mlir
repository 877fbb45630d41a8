// The index dialect, and the rarer operations of arith, math and affine.
// RUN: needs_no_libraries %s | FileCheck %s --match-full-lines

func.func @integers(%x: index, %y: index) {
  // CHECK: ( 4, 17, 2, 3, 2 )
  %ceiling = index.ceildivs %x, %y
  %larger = index.maxu %x, %y
  %rest = index.rems %x, %y
  %place:2 = affine.delinearize_index %x into (4, 5) : index, index
  %all = vector.from_elements %ceiling, %larger, %rest, %place#0, %place#1 : vector<5xindex>
  vector.print %all : vector<5xindex>
  // CHECK-NEXT: ( 1419857, 27, 2, 3 )
  %a = index.casts %x : index to i32
  %b = index.casts %y : index to i32
  %power = math.ipowi %a, %b : i32
  %zeros = math.ctlz %a : i32
  %ones = math.ctpop %a : i32
  %floor = arith.floordivsi %a, %b : i32
  %more = vector.from_elements %power, %zeros, %ones, %floor : vector<4xi32>
  vector.print %more : vector<4xi32>
  // CHECK-NEXT: 50
  %chosen = scf.index_switch %y -> i32
  case 5 {
    %fifty = arith.constant 50 : i32
    scf.yield %fifty : i32
  }
  default {
    scf.yield %a : i32
  }
  vector.print %chosen : i32
  return
}

func.func @floats(%x: f32, %grid: vector<2x2xf32>) {
  %low = arith.constant dense<0.0> : vector<2x2xf32>
  %high = vector.broadcast %x : f32 to vector<2x2xf32>
  // CHECK-NEXT: ( ( 0, 0.25 ), ( 0.5, 0.5 ) )
  %clamped = math.clampf %grid to [%low, %high] : vector<2x2xf32>
  vector.print %clamped : vector<2x2xf32>
  // CHECK-NEXT: ( ( -0.842701, 0.276326 ), ( 0.5205, 1 ) )
  %errors = math.erf %grid : vector<2x2xf32>
  vector.print %errors : vector<2x2xf32>
  // CHECK-NEXT: ( 0.479426, 0.877583, 0.125, 0, 0.549306 )
  %sin, %cos = math.sincos %x : f32
  %three = arith.constant 3 : i32
  %cube = math.fpowi %x, %three : f32, i32
  %even = math.roundeven %x : f32
  %atanh = math.atanh %x : f32
  %all = vector.from_elements %sin, %cos, %cube, %even, %atanh : vector<5xf32>
  vector.print %all : vector<5xf32>
  // CHECK-NEXT: ( 0, 1, 0, 1 )
  %nan = math.isnan %x : f32
  %finite = math.isfinite %x : f32
  %infinite = math.isinf %x : f32
  %normal = math.isnormal %x : f32
  %kinds = vector.from_elements %nan, %finite, %infinite, %normal : vector<4xi1>
  vector.print %kinds : vector<4xi1>
  return
}

func.func @main() {
  %x = index.constant 17
  %y = index.constant 5
  call @integers(%x, %y) : (index, index) -> ()
  %half = arith.constant 0.5 : f32
  %grid = arith.constant dense<[[-1.0, 0.25], [0.5, 9.0]]> : vector<2x2xf32>
  call @floats(%half, %grid) : (f32, vector<2x2xf32>) -> ()
  return
}
