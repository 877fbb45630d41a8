// The loop is left to one-shot-bufferize, and yields one tensor for two. An update of one must not show in the other.
// RUN: runs %s | FileCheck %s
// RUN: leak_free %s
// CHECK: {{^}}2{{$}}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %e1 = tensor.empty() : tensor<4xi32>
  %e2 = tensor.empty() : tensor<4xi32>
  %x = linalg.fill ins(%one : i32) outs(%e1 : tensor<4xi32>) -> tensor<4xi32>
  %y = linalg.fill ins(%one : i32) outs(%e2 : tensor<4xi32>) -> tensor<4xi32>
  %r:3 = scf.while (%i = %c0, %a = %x, %b = %y) : (index, tensor<4xi32>, tensor<4xi32>) -> (index, tensor<4xi32>, tensor<4xi32>) {
    %foreign = tensor.generate {
    ^bb0(%k: index):
      tensor.yield %one : i32
    } : tensor<4xi32>
    %a2 = tensor.insert %one into %a[%c1] : tensor<4xi32>
    %b2 = linalg.add ins(%b, %foreign : tensor<4xi32>, tensor<4xi32>) outs(%b : tensor<4xi32>) -> tensor<4xi32>
    %go = arith.cmpi ult, %i, %c2 : index
    scf.condition(%go) %i, %a2, %b2 : index, tensor<4xi32>, tensor<4xi32>
  } do {
  ^bb0(%i: index, %a: tensor<4xi32>, %b: tensor<4xi32>):
    %next = arith.addi %i, %c1 : index
    scf.yield %next, %a, %a : index, tensor<4xi32>, tensor<4xi32>
  }
  %v = tensor.extract %r#2[%c0] : tensor<4xi32>
  vector.print %v : i32
  return
}
