// RUN: toyc %s -toy-poll-loops | FileCheck %s

// A tile is at most 64 long, whatever its limit.
// CHECK-LABEL: @tile
// CHECK-NOT: toy_rt_poll
func.func @tile(%start: index, %limit: index) {
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %full = arith.addi %start, %c64 : index
  %end = arith.minui %full, %limit : index
  scf.for %i = %start to %end step %c1 {
  }
  return
}

// Of a long nest, only the loops that are long themselves pay.
// CHECK-LABEL: @nest
// CHECK: affine.for
// CHECK: scf.if
// CHECK: call @toy_rt_poll
// CHECK: affine.for
// CHECK-NOT: toy_rt_poll
func.func @nest() {
  affine.for %i = 0 to 1000000 {
    affine.for %j = 0 to 1000 {
    }
  }
  return
}

// CHECK-LABEL: @unbounded
// CHECK: scf.for
// CHECK: call @toy_rt_poll
func.func @unbounded(%count: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %count step %c1 {
  }
  return
}
