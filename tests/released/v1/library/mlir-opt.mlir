module {
  toy.func private @reversed(tensor<3xf64>) -> tensor<3xf64>
  toy.func private @note(tensor<f64>)
  toy.func @total(%arg0: tensor<2x3xf64>) -> tensor<f64> attributes {toy.export = ["table"]} {
    %0 = toy.sum %arg0 : (tensor<2x3xf64>) -> tensor<f64>
    toy.return %0 : tensor<f64>
  }
  toy.func @scaled(%arg0: tensor<2x3xf64>, %arg1: tensor<f64>) -> tensor<2x3xf64> attributes {toy.export = ["table", "factor"]} {
    %0 = toy.sum %arg0 axis 0 : (tensor<2x3xf64>) -> tensor<3xf64>
    %1 = toy.constant dense<2.000000e+00> : tensor<f64>
    %2 = toy.div %0, %1 : (tensor<3xf64>, tensor<f64>) -> tensor<3xf64>
    %3 = toy.sub %arg0, %2 : (tensor<2x3xf64>, tensor<3xf64>) -> tensor<2x3xf64>
    %4 = toy.mul %3, %arg1 : (tensor<2x3xf64>, tensor<f64>) -> tensor<2x3xf64>
    toy.return %4 : tensor<2x3xf64>
  }
  toy.func @announce(%arg0: tensor<3xf64>) attributes {toy.export = ["values"]} {
    %0 = toy.max %arg0 : (tensor<3xf64>) -> tensor<f64>
    toy.generic_call @note(%0) : (tensor<f64>) -> ()
    %1 = toy.generic_call @reversed(%arg0) : (tensor<3xf64>) -> tensor<3xf64>
    toy.print %1 : tensor<3xf64>
    toy.return
  }
}
