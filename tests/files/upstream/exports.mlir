// Public functions follow C's convention, with their own element types. No input is written to.
// RUN: unpack %s && toyc k.mlir -emit=header && FileCheck %s < k.h
// RUN: toyc k.mlir -emit=obj && cc -Wall -Werror main.c k.o -lm && ./a.out | FileCheck %s --check-prefix=OUT
// RUN: toyc k.mlir -emit=shared -opt && cc main.c ./libk.so && ./a.out | FileCheck %s --check-prefix=OUT
// RUN: toyc k.mlir -emit=mlir-vector -o v.mlir && toyc v.mlir -emit=static && cc main.c libv.a -lm && ./a.out | FileCheck %s --check-prefix=OUT
// CHECK-DAG: void poke(const int16_t *{{.*}}, int16_t {{.*}}, int16_t *result);
// CHECK-DAG: float first(float *
// OUT: 9 2 | 1 2 | 1 2 | 1.5 | -5 1 | 3 -3
//--- k.mlir
func.func @poke(%a: tensor<2xi16>, %v: i16) -> tensor<2xi16> {
  %c0 = arith.constant 0 : index
  %b = tensor.insert %v into %a[%c0] : tensor<2xi16>
  return %b : tensor<2xi16>
}
func.func @same(%a: tensor<2xi16>) -> tensor<2xi16> {
  return %a : tensor<2xi16>
}
func.func @first(%a: memref<2xf32>) -> f32 {
  %v = affine.load %a[0] : memref<2xf32>
  return %v : f32
}
func.func @widen(%a: i8) -> i32 {
  %b = arith.extsi %a : i8 to i32
  return %b : i32
}
func.func @odd(%a: i32) -> i1 {
  %b = arith.trunci %a : i32 to i1
  return %b : i1
}
func.func @both(%a: f64) -> (f64, f64) {
  %b = arith.negf %a : f64
  return %a, %b : f64, f64
}
//--- main.c
#include "k.h"
#include <stdio.h>
int main(void) {
  int16_t a[] = {1, 2}, b[2], c[2];
  float f[] = {1.5, 0};
  double x, y;
  poke(a, 9, b);
  same(a, c);
  both(3, &x, &y);
  printf("%d %d | %d %d | %d %d | %g | %d %d | %g %g\n", b[0], b[1], a[0], a[1], c[0], c[1], first(f), widen(-5), odd(7), x, y);
}
