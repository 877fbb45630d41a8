// Any result of `main` but an exit code is printed.
// RUN: runs %s | FileCheck %s --match-full-lines
// RUN: leak_free %s | diff plain.out -
// RUN: resumes %s

func.func @main() -> (i1, i8, i32, index, f16, f64, complex<f32>, vector<2x2xi16>, tensor<f32>, tensor<2x3xf32>, tensor<?xi64>, tensor<0xf32>, tensor<2xui8>, memref<2xcomplex<f64>>) {
  // CHECK: 1
  %bool = arith.constant true
  // CHECK-NEXT: -3
  %byte = arith.constant -3 : i8
  // CHECK-NEXT: 300
  %int = arith.constant 300 : i32
  // CHECK-NEXT: 2
  %index = arith.constant 2 : index
  // CHECK-NEXT: 5.000000e-01
  %half = arith.constant 0.5 : f16
  // CHECK-NEXT: -1.000000e+100
  %double = arith.constant -1.0e100 : f64
  // CHECK-NEXT: (1.000000e+00,-2.000000e+00)
  %point = complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>
  // CHECK-NEXT: ( ( 1, 2 ), ( 3, 4 ) )
  %vector = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi16>
  // CHECK-NEXT: 7
  %scalar = arith.constant dense<7.0> : tensor<f32>
  // CHECK-NEXT: ( ( 2, 4, 6 ), ( 8, 10, 13 ) )
  %matrix = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.5]]> : tensor<2x3xf32>
  %twice = arith.addf %matrix, %matrix : tensor<2x3xf32>
  // CHECK-NEXT: ( -9, -9 )
  %nine = arith.constant -9 : i64
  %dynamic = tensor.splat %nine[%index] : tensor<?xi64>
  // CHECK-NEXT: ( )
  %empty = tensor.empty() : tensor<0xf32>
  // CHECK-NEXT: ( 255, 1 )
  %unsigned = arith.constant dense<[255, 1]> : tensor<2xui8>
  // CHECK-NEXT: ( (1,2), (3,4) )
  %buffer = memref.get_global @points : memref<2xcomplex<f64>>
  return %bool, %byte, %int, %index, %half, %double, %point, %vector, %scalar, %twice, %dynamic, %empty, %unsigned, %buffer
    : i1, i8, i32, index, f16, f64, complex<f32>, vector<2x2xi16>, tensor<f32>, tensor<2x3xf32>, tensor<?xi64>, tensor<0xf32>, tensor<2xui8>, memref<2xcomplex<f64>>
}

memref.global "private" constant @points : memref<2xcomplex<f64>> = dense<[(1.0, 2.0), (3.0, 4.0)]>
