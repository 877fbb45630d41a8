// Operations that rearrange vectors, gather and scatter.
// RUN: runs %s | FileCheck %s --match-full-lines

memref.global "private" @tens : memref<6xf32> = dense<[0.0, 10.0, 20.0, 30.0, 40.0, 50.0]>

func.func @rearrange(%grid: vector<2x2xi32>, %count: index) {
  // CHECK: ( ( 1, 1, 2, 3 ), ( 3, 2, 4, 4 ) )
  %transposed = vector.transpose %grid, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %woven = vector.interleave %grid, %transposed : vector<2x2xi32> -> vector<2x4xi32>
  vector.print %woven : vector<2x4xi32>
  // CHECK-NEXT: ( ( 1, 3 ), ( 2, 4 ) )
  %even, %odd = vector.deinterleave %woven : vector<2x4xi32> -> vector<2x2xi32>
  vector.print %odd : vector<2x2xi32>
  // CHECK-NEXT: ( ( 1, 0, 2, 0 ), ( 3, 0, 4, 0 ) )
  %shorts = vector.bitcast %grid : vector<2x2xi32> to vector<2x4xi16>
  vector.print %shorts : vector<2x4xi16>
  // CHECK-NEXT: ( ( 3, 4 ), ( 1, 3 ) )
  %rows = vector.shuffle %grid, %transposed [1, 2] : vector<2x2xi32>, vector<2x2xi32>
  vector.print %rows : vector<2x2xi32>
  // CHECK-NEXT: ( ( 4, 3 ), ( 2, 1 ) )
  %parts:4 = vector.to_elements %grid : vector<2x2xi32>
  %reversed = vector.from_elements %parts#3, %parts#2, %parts#1, %parts#0 : vector<2x2xi32>
  vector.print %reversed : vector<2x2xi32>
  // CHECK-NEXT: ( 0, 1, 2 )
  %steps = vector.step : vector<3xindex>
  vector.print %steps : vector<3xindex>
  // CHECK-NEXT: ( ( 1, 0 ), ( 0, 0 ) )
  %mask = vector.create_mask %count, %count : vector<2x2xi1>
  vector.print %mask : vector<2x2xi1>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %grid = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  call @rearrange(%grid, %c1) : (vector<2x2xi32>, index) -> ()

  %tens = memref.get_global @tens : memref<6xf32>
  %mask = vector.constant_mask [2, 1] : vector<2x2xi1>
  %others = arith.constant dense<-1.0> : vector<2x2xf32>
  // CHECK-NEXT: ( ( 10, -1 ), ( 30, -1 ) )
  %gathered = vector.gather %tens[%c0] [%grid], %mask, %others
    : memref<6xf32>, vector<2x2xi32>, vector<2x2xi1>, vector<2x2xf32> into vector<2x2xf32>
  vector.print %gathered : vector<2x2xf32>

  // CHECK-NEXT: ( 7, 9, 20, 30, 8, 50 )
  %values = arith.constant dense<[7.0, 8.0, 9.0]> : vector<3xf32>
  %places = arith.constant dense<[5, 4, 3]> : vector<3xi32>
  %outer = arith.constant dense<[true, false, true]> : vector<3xi1>
  %inner = arith.constant dense<[false, true, false]> : vector<3xi1>
  vector.compressstore %tens[%c0], %outer, %values : memref<6xf32>, vector<3xi1>, vector<3xf32>
  vector.scatter %tens[%c0] [%places], %inner, %values : memref<6xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32>
  %all = vector.load %tens[%c0] : memref<6xf32>, vector<6xf32>
  vector.print %all : vector<6xf32>
  return
}
