// A loop of branches carries a tensor, which a helper then prints twice.
// RUN: toyc %s | FileCheck %s
// RUN: toyc %s -opt | FileCheck %s
// CHECK-COUNT-2: [9, 9, 3]
func.func private @printMemrefI32(tensor<*xi32>)

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %start = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  cf.br ^loop(%c0, %start : index, tensor<3xi32>)
^loop(%i: index, %old: tensor<3xi32>):
  %new = tensor.insert %nine into %old[%i] : tensor<3xi32>
  %again = arith.cmpi eq, %i, %c0 : index
  cf.cond_br %again, ^loop(%c1, %new : index, tensor<3xi32>), ^end
^end:
  %any = tensor.cast %new : tensor<3xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}
