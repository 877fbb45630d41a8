module {
  toy.func private @hypot(tensor<f64>, tensor<f64>) -> tensor<f64>
  toy.func @main() {
    %0 = toy.range : tensor<240xf64>
    %1 = toy.reshape(%0 : tensor<240xf64>) to tensor<1x240xf64>
    %2 = toy.transpose(%1 : tensor<1x240xf64>) to tensor<240x1xf64>
    %3 = toy.sub %2, %1 : (tensor<240x1xf64>, tensor<1x240xf64>) -> tensor<240x240xf64>
    %4 = toy.constant dense<6.400000e+01> : tensor<f64>
    %5 = toy.div %3, %4 : (tensor<240x240xf64>, tensor<f64>) -> tensor<240x240xf64>
    %6 = toy.transpose(%5 : tensor<240x240xf64>) to tensor<240x240xf64>
    %7 = toy.matmul %5, %6 : tensor<240x240xf64>
    %8 = toy.max %7 axis 1 : (tensor<240x240xf64>) -> tensor<240xf64>
    toy.save "peaks.npy", %8 : tensor<240xf64>
    %9 = toy.min %8 : (tensor<240xf64>) -> tensor<f64>
    %10 = toy.mul %5, %5 : tensor<240x240xf64>
    %11 = toy.sum %10 : (tensor<240x240xf64>) -> tensor<f64>
    %12 = toy.add %9, %11 : tensor<f64>
    toy.print %12 : tensor<f64>
    %13 = toy.constant dense<[5.000000e-01, -1.000000e+00, 2.000000e+00]> : tensor<3xf64>
    %14 = toy.for %arg0 in 3 iter_args(%arg1 = %13) : (tensor<3xf64>) -> tensor<3xf64> {
      %25 = toy.tanh %arg1 : tensor<3xf64>
      %26 = toy.constant dense<5.000000e-01> : tensor<f64>
      %27 = toy.neg %26 : tensor<f64>
      %28 = toy.maximum %25, %27 : (tensor<3xf64>, tensor<f64>) -> tensor<3xf64>
      %29 = toy.abs %arg1 : tensor<3xf64>
      %30 = toy.neg %29 : tensor<3xf64>
      %31 = toy.exp %30 : tensor<3xf64>
      %32 = toy.add %28, %31 : tensor<3xf64>
      %33 = toy.constant dense<2.000000e+00> : tensor<f64>
      %34 = toy.add %arg0, %33 : tensor<f64>
      %35 = toy.sqrt %34 : tensor<f64>
      %36 = toy.minimum %32, %35 : (tensor<3xf64>, tensor<f64>) -> tensor<3xf64>
      toy.yield %36 : tensor<3xf64>
    }
    %15 = toy.constant dense<1.000000e+00> : tensor<f64>
    %16 = toy.add %14, %15 : (tensor<3xf64>, tensor<f64>) -> tensor<3xf64>
    %17 = toy.log %16 : tensor<3xf64>
    toy.print %17 : tensor<3xf64>
    %18 = toy.constant dense<3.000000e+00> : tensor<f64>
    %19 = toy.constant dense<4.000000e+00> : tensor<f64>
    %20 = toy.generic_call @hypot(%18, %19) : (tensor<f64>, tensor<f64>) -> tensor<f64>
    toy.save "scalar.npy", %20 : tensor<f64>
    %21 = toy.constant dense<[[[1.000000e+00, -2.000000e+00], [3.000000e+00, 2.500000e-01]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 1.000000e+300]]]> : tensor<2x2x2xf64>
    toy.save "cube.npy", %21 : tensor<2x2x2xf64>
    %22 = toy.load "cube.npy" : tensor<2x2x2xf64>
    %23 = toy.min %22 axis 0 : (tensor<2x2x2xf64>) -> tensor<2x2xf64>
    toy.print %23 : tensor<2x2xf64>
    %24 = toy.range : tensor<65536xf64>
    toy.print %24 : tensor<65536xf64>
    toy.return
  }
}
