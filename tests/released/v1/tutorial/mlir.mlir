module {
  toy.func private @blend(%arg0: !toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64> {
    %0 = toy.struct_access %arg0[0] : !toy.struct<tensor<*xf64>, tensor<*xf64>> -> tensor<*xf64>
    %1 = toy.transpose(%0 : tensor<*xf64>) to tensor<*xf64>
    %2 = toy.struct_access %arg0[1] : !toy.struct<tensor<*xf64>, tensor<*xf64>> -> tensor<*xf64>
    %3 = toy.transpose(%2 : tensor<*xf64>) to tensor<*xf64>
    %4 = toy.mul %1, %3 : tensor<*xf64>
    %5 = toy.struct_access %arg0[0] : !toy.struct<tensor<*xf64>, tensor<*xf64>> -> tensor<*xf64>
    %6 = toy.transpose(%5 : tensor<*xf64>) to tensor<*xf64>
    %7 = toy.add %4, %6 : tensor<*xf64>
    toy.return %7 : tensor<*xf64>
  }
  toy.func private @twice(%arg0: tensor<*xf64>) -> tensor<*xf64> {
    %0 = toy.transpose(%arg0 : tensor<*xf64>) to tensor<*xf64>
    %1 = toy.transpose(%0 : tensor<*xf64>) to tensor<*xf64>
    %2 = toy.add %1, %arg0 : tensor<*xf64>
    toy.return %2 : tensor<*xf64>
  }
  toy.func @main() {
    %0 = toy.struct_constant [dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf64>, dense<[[2.000000e+00, 0.000000e+00, 2.000000e+00], [0.000000e+00, 2.000000e+00, 0.000000e+00]]> : tensor<2x3xf64>] : !toy.struct<tensor<*xf64>, tensor<*xf64>>
    %1 = toy.generic_call @blend(%0) : (!toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64>
    %2 = toy.reshape(%1 : tensor<*xf64>) to tensor<6xf64>
    %3 = toy.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.500000e+00]> : tensor<4xf64>
    %4 = toy.reshape(%3 : tensor<4xf64>) to tensor<2x2xf64>
    %5 = toy.generic_call @twice(%2) : (tensor<6xf64>) -> tensor<*xf64>
    toy.print %5 : tensor<*xf64>
    %6 = toy.generic_call @twice(%4) : (tensor<2x2xf64>) -> tensor<*xf64>
    toy.print %6 : tensor<*xf64>
    toy.return
  }
}
