// TOSA is lowered before the linalg stop, and only a program that has it meets those passes.
// RUN: toyc %s -emit=mlir-linalg | FileCheck %s --check-prefix=STOP --implicit-check-not='= tosa.'
// RUN: runs %s | FileCheck %s
// RUN: echo 'func.func @main() { return }' | toyc -x mlir - --print-pipeline | not grep tosa
// STOP-DAG: linalg.conv_2d_nhwc_fhwc
// STOP-DAG: linalg.batch_matmul
// STOP-DAG: scf.while

func.func private @show(%x: tensor<4xf32>) {
  %wide = arith.extf %x : tensor<4xf32> to tensor<4xf64>
  toy.print %wide : tensor<4xf64>
  return
}

func.func private @show_integers(%x: tensor<4xi32>) {
  %floats = tosa.cast %x : (tensor<4xi32>) -> tensor<4xf32>
  call @show(%floats) : (tensor<4xf32>) -> ()
  return
}

func.func private @layers(%x: tensor<1x2x4x1xf32>) -> tensor<4xf32> {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %weights = "tosa.const"() {values = dense<[[[[1.0], [1.0]]], [[[-1.0], [2.0]]]]> : tensor<2x1x2x1xf32>} : () -> tensor<2x1x2x1xf32>
  %bias = "tosa.const"() {values = dense<[0.5, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %sums = tosa.conv2d %x, %weights, %bias, %zero, %zero
    {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>}
    : (tensor<1x2x4x1xf32>, tensor<2x1x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x2xf32>
  %clamped = tosa.clamp %sums {min_val = 0.0 : f32, max_val = 14.0 : f32} : (tensor<1x2x4x2xf32>) -> tensor<1x2x4x2xf32>
  %most = tosa.max_pool2d %clamped {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>}
    : (tensor<1x2x4x2xf32>) -> tensor<1x2x2x2xf32>
  %mean = tosa.avg_pool2d %most, %zero, %zero
    {acc_type = f32, kernel = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
    : (tensor<1x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x2xf32>
  %four = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %flat = tosa.reshape %mean, %four : (tensor<1x1x2x2xf32>, !tosa.shape<1>) -> tensor<4xf32>
  return %flat : tensor<4xf32>
}

// The sums of the rows of transpose(x) * x.
func.func private @gram(%x: tensor<1x2x4xf32>) -> tensor<4xf32> {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %turned = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<1x2x4xf32>) -> tensor<1x4x2xf32>
  %product = tosa.matmul %turned, %x, %zero, %zero
    : (tensor<1x4x2xf32>, tensor<1x2x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %sums = tosa.reduce_sum %product {axis = 2 : i32} : (tensor<1x4x4xf32>) -> tensor<1x4x1xf32>
  %four = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %flat = tosa.reshape %sums, %four : (tensor<1x4x1xf32>, !tosa.shape<1>) -> tensor<4xf32>
  return %flat : tensor<4xf32>
}

func.func private @pieces(%x: tensor<4xf32>) -> tensor<4xf32> {
  %one = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %two = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %after = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %nine = "tosa.const"() {values = dense<9.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %middle = tosa.slice %x, %one, %two : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  %padded = tosa.pad %middle, %after, %nine : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<3xf32>
  %joined = tosa.concat %nine, %padded {axis = 0 : i32} : (tensor<1xf32>, tensor<3xf32>) -> tensor<4xf32>
  return %joined : tensor<4xf32>
}

// Doubles until the sum passes 100, and then negates if `flip` holds.
func.func private @control(%x: tensor<4xf32>, %flip: tensor<i1>) -> tensor<4xf32> {
  %grown = tosa.while_loop (%now = %x) : (tensor<4xf32>) -> tensor<4xf32> {
    %limit = "tosa.const"() {values = dense<100.0> : tensor<1xf32>} : () -> tensor<1xf32>
    %sum = tosa.reduce_sum %now {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
    %is_small = tosa.greater %limit, %sum : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
    tosa.yield %is_small : tensor<1xi1>
  } do {
  ^bb0(%now: tensor<4xf32>):
    %twice = tosa.add %now, %now : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %twice : tensor<4xf32>
  }
  %result = tosa.cond_if %flip : tensor<i1> -> tensor<4xf32> {
    %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
    %negated = tosa.sub %zero, %grown : (tensor<1xf32>, tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %negated : tensor<4xf32>
  } else {
    tosa.yield %grown : tensor<4xf32>
  }
  return %result : tensor<4xf32>
}

// Multiplies by 2^30 / 2^31, and rounds.
func.func private @halve(%x: tensor<4xi32>) -> tensor<4xi32> {
  %factor = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<31> : tensor<1xi8>} : () -> tensor<1xi8>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %narrow_zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %narrow = tosa.rescale %x, %factor, %shift, %zero, %narrow_zero
    {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false}
    : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  %wide = tosa.cast %narrow : (tensor<4xi8>) -> tensor<4xi32>
  return %wide : tensor<4xi32>
}

tosa.variable @state = dense<1.5> : tensor<4xf32>

func.func @main() {
  %image = arith.constant dense<[[[[1.0], [2.0], [3.0], [4.0]], [[5.0], [6.0], [7.0], [8.0]]]]> : tensor<1x2x4x1xf32>
  %0 = call @layers(%image) : (tensor<1x2x4x1xf32>) -> tensor<4xf32>
  call @show(%0) : (tensor<4xf32>) -> ()
  // CHECK: 9.500000 3.000000 10.750000 4.000000

  %matrix = arith.constant dense<[[[1.0, 2.0, 3.0, 4.0], [4.0, 3.0, 2.0, 0.0]]]> : tensor<1x2x4xf32>
  %1 = call @gram(%matrix) : (tensor<1x2x4xf32>) -> tensor<4xf32>
  call @show(%1) : (tensor<4xf32>) -> ()
  // CHECK-NEXT: 46.000000 47.000000 48.000000 40.000000

  %row = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %2 = call @pieces(%row) : (tensor<4xf32>) -> tensor<4xf32>
  call @show(%2) : (tensor<4xf32>) -> ()
  // CHECK-NEXT: 9.000000 2.000000 3.000000 9.000000

  %yes = arith.constant dense<true> : tensor<i1>
  %3 = call @control(%row, %yes) : (tensor<4xf32>, tensor<i1>) -> tensor<4xf32>
  call @show(%3) : (tensor<4xf32>) -> ()
  // CHECK-NEXT: -16.000000 -32.000000 -48.000000 -64.000000

  %rows = tensor.collapse_shape %matrix [[0, 1], [2]] : tensor<1x2x4xf32> into tensor<2x4xf32>
  %4 = tosa.argmax %rows {axis = 0 : i32} : (tensor<2x4xf32>) -> tensor<4xi32>
  call @show_integers(%4) : (tensor<4xi32>) -> ()
  // CHECK-NEXT: 1.000000 1.000000 0.000000 0.000000

  %integers = arith.constant dense<[3, -8, 100, 1000]> : tensor<4xi32>
  %5 = call @halve(%integers) : (tensor<4xi32>) -> tensor<4xi32>
  call @show_integers(%5) : (tensor<4xi32>) -> ()
  // CHECK-NEXT: 2.000000 -4.000000 50.000000 127.000000

  %old = tosa.variable_read @state : tensor<4xf32>
  %new = tosa.add %old, %row : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  tosa.variable_write @state, %new : tensor<4xf32>
  %6 = tosa.variable_read @state : tensor<4xf32>
  call @show(%6) : (tensor<4xf32>) -> ()
  // CHECK-NEXT: 2.500000 3.500000 4.500000 5.500000
  return
}
