// Tensor operations of dynamic shape, printed through a cast to unknown rank. With no `main`, a
// program starts at `entry`.
// RUN: needs_no_libraries %s -e entry -entry-point-result=void | FileCheck %s
// RUN: leak_free %s | FileCheck %s

func.func private @printMemrefF32(tensor<*xf32>)

func.func @show(%t: tensor<?x?xf32>) {
  %any = tensor.cast %t : tensor<?x?xf32> to tensor<*xf32>
  call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
  return
}

func.func @entry() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %nine = arith.constant 9.0 : f32
  // CHECK{LITERAL}: [[0, 1],
  // CHECK-NEXT: [1, 2]]
  %sums = tensor.generate %c2, %c2 {
  ^bb0(%i: index, %j: index):
    %sum = arith.addi %i, %j : index
    %int = arith.index_cast %sum : index to i32
    %float = arith.sitofp %int : i32 to f32
    tensor.yield %float : f32
  } : tensor<?x?xf32>
  call @show(%sums) : (tensor<?x?xf32>) -> ()

  // CHECK{LITERAL}: [[9, 0, 1],
  // CHECK-NEXT: [9, 1, 2]]
  %padded = tensor.pad %sums low[%c0, %c1] high[%c0, %c0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %nine : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  call @show(%padded) : (tensor<?x?xf32>) -> ()

  // CHECK{LITERAL}: [[0, 1, 9, 0, 1],
  %joined = tensor.concat dim(1) %sums, %padded : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  call @show(%joined) : (tensor<?x?xf32>) -> ()

  // CHECK{LITERAL}: [[9, 0, 1, 9, 1, 2]]
  %flat = tensor.collapse_shape %padded [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %length = tensor.dim %flat, %c0 : tensor<?xf32>
  %row = tensor.expand_shape %flat [[0, 1]] output_shape [%c1, %length] : tensor<?xf32> into tensor<?x?xf32>
  call @show(%row) : (tensor<?x?xf32>) -> ()

  // CHECK{LITERAL}: [[9, 0],
  %c3 = arith.constant 3 : index
  %shape = tensor.from_elements %c3, %c2 : tensor<2xindex>
  %reshaped = tensor.reshape %padded(%shape) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  call @show(%reshaped) : (tensor<?x?xf32>) -> ()
  return
}
