module {
  toy.func @main() {
    %0 = toy.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf64>
    %1 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>
    %2 = toy.constant dense<[[2.000000e+00, 0.000000e+00, 2.000000e+00], [0.000000e+00, 2.000000e+00, 0.000000e+00]]> : tensor<2x3xf64>
    %3 = toy.transpose(%2 : tensor<2x3xf64>) to tensor<3x2xf64>
    %4 = toy.mul %1, %3 : tensor<3x2xf64>
    %5 = toy.add %4, %1 : tensor<3x2xf64>
    %6 = toy.reshape(%5 : tensor<3x2xf64>) to tensor<6xf64>
    %7 = toy.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.500000e+00]]> : tensor<2x2xf64>
    %8 = toy.add %6, %6 : tensor<6xf64>
    toy.print %8 : tensor<6xf64>
    %9 = toy.add %7, %7 : tensor<2x2xf64>
    toy.print %9 : tensor<2x2xf64>
    toy.return
  }
}
