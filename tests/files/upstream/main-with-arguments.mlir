// RUN: toyc %s -emit=obj -o main.o && nm main.o | FileCheck %s --check-prefix=OBJECT
// RUN: refused %s | FileCheck %s
// OBJECT: T main
// CHECK: E0025
// CHECK-SAME: {{argument|parameter}}
func.func @main(%a: tensor<2xf32>) -> tensor<2xf32> {
  %b = arith.addf %a, %a : tensor<2xf32>
  return %b : tensor<2xf32>
}
