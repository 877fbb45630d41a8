module {
  toy.func private @hypot(tensor<f64>, tensor<f64>) -> tensor<f64>
  toy.func @main() {
    %0 = toy.range : tensor<240xf64>
    %1 = toy.reshape(%0 : tensor<240xf64>) to tensor<1x240xf64>
    %2 = toy.transpose(%1 : tensor<1x240xf64>) to tensor<*xf64>
    %3 = toy.sub %2, %1 : (tensor<*xf64>, tensor<1x240xf64>) -> tensor<*xf64>
    %4 = toy.constant dense<6.400000e+01> : tensor<f64>
    %5 = toy.div %3, %4 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %6 = toy.transpose(%5 : tensor<*xf64>) to tensor<*xf64>
    %7 = toy.matmul %5, %6 : tensor<*xf64>
    %8 = toy.max %7 axis 1 : tensor<*xf64>
    toy.save "peaks.npy", %8 : tensor<*xf64>
    %9 = toy.min %8 : tensor<*xf64>
    %10 = toy.mul %5, %5 : tensor<*xf64>
    %11 = toy.sum %10 : tensor<*xf64>
    %12 = toy.add %9, %11 : tensor<*xf64>
    toy.print %12 : tensor<*xf64>
    %13 = toy.constant dense<[5.000000e-01, -1.000000e+00, 2.000000e+00]> : tensor<3xf64>
    %14 = toy.for %arg0 in 3 iter_args(%arg1 = %13) : (tensor<3xf64>) -> tensor<*xf64> {
      %26 = toy.tanh %arg1 : tensor<*xf64>
      %27 = toy.constant dense<5.000000e-01> : tensor<f64>
      %28 = toy.neg %27 : (tensor<f64>) -> tensor<*xf64>
      %29 = toy.maximum %26, %28 : tensor<*xf64>
      %30 = toy.abs %arg1 : tensor<*xf64>
      %31 = toy.neg %30 : tensor<*xf64>
      %32 = toy.exp %31 : tensor<*xf64>
      %33 = toy.add %29, %32 : tensor<*xf64>
      %34 = toy.constant dense<2.000000e+00> : tensor<f64>
      %35 = toy.add %arg0, %34 : (tensor<f64>, tensor<f64>) -> tensor<*xf64>
      %36 = toy.sqrt %35 : tensor<*xf64>
      %37 = toy.minimum %33, %36 : tensor<*xf64>
      %38 = toy.assign %arg1 = %37 : tensor<*xf64>
      toy.yield %38 : tensor<*xf64>
    }
    %15 = toy.constant dense<1.000000e+00> : tensor<f64>
    %16 = toy.add %14, %15 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %17 = toy.log %16 : tensor<*xf64>
    toy.print %17 : tensor<*xf64>
    %18 = toy.constant dense<3.000000e+00> : tensor<f64>
    %19 = toy.constant dense<4.000000e+00> : tensor<f64>
    %20 = toy.generic_call @hypot(%18, %19) : (tensor<f64>, tensor<f64>) -> tensor<f64>
    toy.save "scalar.npy", %20 : tensor<f64>
    %21 = toy.constant dense<[[[1.000000e+00, -2.000000e+00], [3.000000e+00, 2.500000e-01]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 1.000000e+300]]]> : tensor<2x2x2xf64>
    toy.save "cube.npy", %21 : tensor<2x2x2xf64>
    %22 = toy.load "cube.npy" : tensor<2x2x2xf64>
    %23 = toy.reshape(%22 : tensor<2x2x2xf64>) to tensor<2x2x2xf64>
    %24 = toy.min %23 axis 0 : (tensor<2x2x2xf64>) -> tensor<*xf64>
    toy.print %24 : tensor<*xf64>
    %25 = toy.range : tensor<65536xf64>
    toy.print %25 : tensor<65536xf64>
    toy.return
  }
}
