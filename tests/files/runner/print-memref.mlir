// `printMemref*`, in its plain form and through MLIR's C interface.
// RUN: needs_no_libraries %s | FileCheck %s --match-full-lines --strict-whitespace

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefF64(tensor<*xf64>)
func.func private @printMemrefInd(memref<*xindex>)
func.func private @printMemrefC32(memref<*xcomplex<f32>>)
func.func private @printMemrefI8(memref<*xi8>) attributes {llvm.emit_c_interface}
func.func private @printMemrefI16(memref<*xi16>) attributes {llvm.emit_c_interface}
func.func private @printMemrefF16(memref<*xf16>) attributes {llvm.emit_c_interface}
func.func private @printMemrefBF16(tensor<*xbf16>) attributes {llvm.emit_c_interface}
func.func private @printMemrefShapeF32(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemref1dI32(memref<?xi32>) attributes {llvm.emit_c_interface}
func.func private @printMemref3dF32(memref<2x2x3xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemrefVector4x4xf32(memref<1x1xvector<4x4xf32>>) attributes {llvm.emit_c_interface}

memref.global "private" @cube : memref<2x2x3xf32> = dense<[[[1., 2., 3.], [4., 5., 6.]], [[7., 8., 9.], [10., 11., 12.5]]]>
memref.global "private" @indices : memref<1x2xindex> = dense<[[3, -1]]>
memref.global "private" @points : memref<2xcomplex<f32>> = dense<[(1.0, -2.5), (0.0, 3.0)]>
memref.global "private" @letters : memref<2xi8> = dense<[111, 107]>
memref.global "private" @short : memref<i16> = dense<-7>
memref.global "private" @halves : memref<2xf16> = dense<[0.1, -2.0]>
memref.global "private" @row : memref<3xi32> = dense<[1, -2, 3]>

func.func @main() {
  //      CHECK:Memref base@ = ADDRESS rank = 3 offset = 0 sizes = [2, 2, 3] strides = [6, 3, 1] data ={{ }}
  // CHECK-NEXT:{{\[\[\[}}1,    2,    3],{{ }}
  // CHECK-NEXT:  [4,    5,    6]],{{ }}
  // CHECK-NEXT: {{\[\[}}7,    8,    9],{{ }}
  // CHECK-NEXT:  [10,    11,    12.5]]]
  %cube = memref.get_global @cube : memref<2x2x3xf32>
  call @printMemref3dF32(%cube) : (memref<2x2x3xf32>) -> ()

  // CHECK-NEXT:Unranked Memref base@ = ADDRESS rank = 2 offset = 3 sizes = [2, 2] strides = [6, 2] data ={{ }}
  // CHECK-NEXT:{{\[\[}}4,   6],{{ }}
  // CHECK-NEXT: [10,   12.5]]
  // CHECK-NEXT:Unranked Memref base@ = ADDRESS rank = 2 offset = 3 sizes = [2, 2] strides = [6, 2]
  %view = memref.subview %cube[0, 1, 0] [2, 1, 2] [1, 1, 2] : memref<2x2x3xf32> to memref<2x2xf32, strided<[6, 2], offset: 3>>
  %any_view = memref.cast %view : memref<2x2xf32, strided<[6, 2], offset: 3>> to memref<*xf32>
  call @printMemrefF32(%any_view) : (memref<*xf32>) -> ()
  call @printMemrefShapeF32(%any_view) : (memref<*xf32>) -> ()

  // CHECK:[1e-07,  2]
  %tensor = arith.constant dense<[1.0e-7, 2.0]> : tensor<2xf64>
  %any_tensor = tensor.cast %tensor : tensor<2xf64> to tensor<*xf64>
  call @printMemrefF64(%any_tensor) : (tensor<*xf64>) -> ()

  // CHECK:{{\[\[}}3,   18446744073709551615]]
  %indices = memref.get_global @indices : memref<1x2xindex>
  %any_indices = memref.cast %indices : memref<1x2xindex> to memref<*xindex>
  call @printMemrefInd(%any_indices) : (memref<*xindex>) -> ()

  // CHECK:[(1,-2.5),  (0,3)]
  %points = memref.get_global @points : memref<2xcomplex<f32>>
  %any_points = memref.cast %points : memref<2xcomplex<f32>> to memref<*xcomplex<f32>>
  call @printMemrefC32(%any_points) : (memref<*xcomplex<f32>>) -> ()

  // CHECK:[o,  k]
  %letters = memref.get_global @letters : memref<2xi8>
  %any_letters = memref.cast %letters : memref<2xi8> to memref<*xi8>
  call @printMemrefI8(%any_letters) : (memref<*xi8>) -> ()

  // CHECK:[-7]
  %short = memref.get_global @short : memref<i16>
  %any_short = memref.cast %short : memref<i16> to memref<*xi16>
  call @printMemrefI16(%any_short) : (memref<*xi16>) -> ()

  // CHECK:[0.0999756,  -2]
  %halves = memref.get_global @halves : memref<2xf16>
  %any_halves = memref.cast %halves : memref<2xf16> to memref<*xf16>
  call @printMemrefF16(%any_halves) : (memref<*xf16>) -> ()

  // CHECK:[0.100098]
  %brain = arith.constant dense<0.1> : tensor<1xbf16>
  %any_brain = tensor.cast %brain : tensor<1xbf16> to tensor<*xbf16>
  call @printMemrefBF16(%any_brain) : (tensor<*xbf16>) -> ()

  // CHECK:[1,  -2,  3]
  %row = memref.get_global @row : memref<3xi32>
  %any_length = memref.cast %row : memref<3xi32> to memref<?xi32>
  call @printMemref1dI32(%any_length) : (memref<?xi32>) -> ()

  // CHECK:{{\[\[}}((2, 2, 2, 2),   (2, 2, 2, 2),   (2, 2, 2, 2),  (2, 2, 2, 2))]]
  %zero = arith.constant 0 : index
  %twos = arith.constant dense<2.0> : vector<4x4xf32>
  %tiles = memref.alloca() : memref<1x1xvector<4x4xf32>>
  memref.store %twos, %tiles[%zero, %zero] : memref<1x1xvector<4x4xf32>>
  call @printMemrefVector4x4xf32(%tiles) : (memref<1x1xvector<4x4xf32>>) -> ()
  return
}
