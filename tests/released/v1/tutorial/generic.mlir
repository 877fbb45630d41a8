"builtin.module"() ({
  "toy.func"() <{function_type = (!toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64>, sym_name = "blend"}> ({
  ^bb0(%arg1: !toy.struct<tensor<*xf64>, tensor<*xf64>> loc("tutorial.toy":7:1)):
    %10 = "toy.struct_access"(%arg1) <{index = 0 : i64}> : (!toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64> loc("tutorial.toy":8:25)
    %11 = "toy.transpose"(%10) : (tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":8:10)
    %12 = "toy.struct_access"(%arg1) <{index = 1 : i64}> : (!toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64> loc("tutorial.toy":8:48)
    %13 = "toy.transpose"(%12) : (tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":8:33)
    %14 = "toy.mul"(%11, %13) : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":8:33)
    %15 = "toy.struct_access"(%arg1) <{index = 0 : i64}> : (!toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64> loc("tutorial.toy":8:72)
    %16 = "toy.transpose"(%15) : (tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":8:57)
    %17 = "toy.add"(%14, %16) : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":8:57)
    "toy.return"(%17) : (tensor<*xf64>) -> () loc("tutorial.toy":8:3)
  }) {sym_visibility = "private"} : () -> () loc("tutorial.toy":7:1)
  "toy.func"() <{function_type = (tensor<*xf64>) -> tensor<*xf64>, sym_name = "twice"}> ({
  ^bb0(%arg0: tensor<*xf64> loc("tutorial.toy":11:1)):
    %7 = "toy.transpose"(%arg0) : (tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":12:20)
    %8 = "toy.transpose"(%7) : (tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":12:10)
    %9 = "toy.add"(%8, %arg0) : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64> loc("tutorial.toy":12:36)
    "toy.return"(%9) : (tensor<*xf64>) -> () loc("tutorial.toy":12:3)
  }) {sym_visibility = "private"} : () -> () loc("tutorial.toy":11:1)
  "toy.func"() <{function_type = () -> (), sym_name = "main"}> ({
    %0 = "toy.struct_constant"() <{value = [dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf64>, dense<[[2.000000e+00, 0.000000e+00, 2.000000e+00], [0.000000e+00, 2.000000e+00, 0.000000e+00]]> : tensor<2x3xf64>]}> : () -> !toy.struct<tensor<*xf64>, tensor<*xf64>> loc("tutorial.toy":16:15)
    %1 = "toy.generic_call"(%0) <{callee = @blend}> : (!toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64> loc("tutorial.toy":17:17)
    %2 = "toy.reshape"(%1) : (tensor<*xf64>) -> tensor<6xf64> loc("tutorial.toy":17:3)
    %3 = "toy.constant"() <{value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.500000e+00]> : tensor<4xf64>}> : () -> tensor<4xf64> loc("tutorial.toy":18:22)
    %4 = "toy.reshape"(%3) : (tensor<4xf64>) -> tensor<2x2xf64> loc("tutorial.toy":18:3)
    %5 = "toy.generic_call"(%2) <{callee = @twice}> : (tensor<6xf64>) -> tensor<*xf64> loc("tutorial.toy":19:9)
    "toy.print"(%5) : (tensor<*xf64>) -> () loc("tutorial.toy":19:3)
    %6 = "toy.generic_call"(%4) <{callee = @twice}> : (tensor<2x2xf64>) -> tensor<*xf64> loc("tutorial.toy":20:9)
    "toy.print"(%6) : (tensor<*xf64>) -> () loc("tutorial.toy":20:3)
    "toy.return"() : () -> () loc("tutorial.toy":15:1)
  }) : () -> () loc("tutorial.toy":15:1)
}) : () -> () loc(unknown)
