// Loops and functions that are left to one-shot-bufferize pass one tensor on as two. An update of one must not
// show in the other.
// RUN: runs %s | FileCheck %s
// RUN: leak_free %s | FileCheck %s
func.func private @twins(%size: index) -> (tensor<?xi32>, tensor<?xi32>) {
  %one = arith.constant 1 : i32
  %ones = tensor.splat %one[%size] : tensor<?xi32>
  return %ones, %ones : tensor<?xi32>, tensor<?xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %nine = arith.constant 9 : i32
  %x, %y = call @twins(%c2) : (index) -> (tensor<?xi32>, tensor<?xi32>)
  %updated = tensor.insert %nine into %x[%c1] : tensor<?xi32>
  %first = tensor.extract %updated[%c1] : tensor<?xi32>
  %second = tensor.extract %y[%c1] : tensor<?xi32>
  %gap = arith.subi %first, %second : i32
  vector.print %gap : i32
  %r:2 = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %updated, %b = %y) -> (tensor<?xi32>, tensor<?xi32>) {
    %changed = tensor.insert %nine into %a[%c0] : tensor<?xi32>
    %new = tensor.extract %changed[%c0] : tensor<?xi32>
    %old = tensor.extract %b[%c0] : tensor<?xi32>
    %difference = arith.subi %new, %old : i32
    vector.print %difference : i32
    // CHECK-COUNT-3: {{^}}8{{$}}
    %one = arith.constant 1 : i32
    %next = tensor.splat %one[%c2] : tensor<?xi32>
    scf.yield %next, %next : tensor<?xi32>, tensor<?xi32>
  }
  return
}
