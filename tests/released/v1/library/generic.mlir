"builtin.module"() ({
  "toy.func"() <{function_type = (tensor<3xf64>) -> tensor<3xf64>, sym_name = "reversed"}> ({
  }) {sym_visibility = "private"} : () -> () loc("library.toy":2:1)
  "toy.func"() <{function_type = (tensor<f64>) -> (), sym_name = "note"}> ({
  }) {sym_visibility = "private"} : () -> () loc("library.toy":3:1)
  "toy.func"() <{function_type = (tensor<*xf64>) -> tensor<*xf64>, sym_name = "centred"}> ({
  ^bb0(%arg4: tensor<*xf64> loc("library.toy":5:1)):
    %5 = "toy.sum"(%arg4) <{axis = 0 : i64}> : (tensor<*xf64>) -> tensor<*xf64> loc("library.toy":6:18)
    %6 = "toy.constant"() <{value = dense<2.000000e+00> : tensor<f64>}> : () -> tensor<f64> loc("library.toy":6:34)
    %7 = "toy.div"(%5, %6) : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64> loc("library.toy":6:34)
    %8 = "toy.sub"(%arg4, %7) : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64> loc("library.toy":6:18)
    "toy.return"(%8) : (tensor<*xf64>) -> () loc("library.toy":6:3)
  }) {sym_visibility = "private"} : () -> () loc("library.toy":5:1)
  "toy.func"() <{function_type = (tensor<2x3xf64>) -> tensor<*xf64>, sym_name = "total"}> ({
  ^bb0(%arg3: tensor<2x3xf64> loc("library.toy":9:1)):
    %4 = "toy.sum"(%arg3) : (tensor<2x3xf64>) -> tensor<*xf64> loc("library.toy":10:10)
    "toy.return"(%4) : (tensor<*xf64>) -> () loc("library.toy":10:3)
  }) {toy.export = ["table"]} : () -> () loc("library.toy":9:1)
  "toy.func"() <{function_type = (tensor<2x3xf64>, tensor<f64>) -> tensor<*xf64>, sym_name = "scaled"}> ({
  ^bb0(%arg1: tensor<2x3xf64> loc("library.toy":13:1), %arg2: tensor<f64> loc("library.toy":13:1)):
    %2 = "toy.generic_call"(%arg1) <{callee = @centred}> : (tensor<2x3xf64>) -> tensor<*xf64> loc("library.toy":14:10)
    %3 = "toy.mul"(%2, %arg2) : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64> loc("library.toy":14:27)
    "toy.return"(%3) : (tensor<*xf64>) -> () loc("library.toy":14:3)
  }) {toy.export = ["table", "factor"]} : () -> () loc("library.toy":13:1)
  "toy.func"() <{function_type = (tensor<3xf64>) -> (), sym_name = "announce"}> ({
  ^bb0(%arg0: tensor<3xf64> loc("library.toy":17:1)):
    %0 = "toy.max"(%arg0) : (tensor<3xf64>) -> tensor<*xf64> loc("library.toy":18:8)
    "toy.generic_call"(%0) <{callee = @note}> : (tensor<*xf64>) -> () loc("library.toy":18:3)
    %1 = "toy.generic_call"(%arg0) <{callee = @reversed}> : (tensor<3xf64>) -> tensor<3xf64> loc("library.toy":19:9)
    "toy.print"(%1) : (tensor<3xf64>) -> () loc("library.toy":19:3)
    "toy.return"() : () -> () loc("library.toy":17:1)
  }) {toy.export = ["values"]} : () -> () loc("library.toy":17:1)
}) : () -> () loc(unknown)
