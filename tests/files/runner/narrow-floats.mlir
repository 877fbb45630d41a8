// f16 and bf16, also on a processor that has no instructions for them.
// RUN: needs_no_libraries %s | FileCheck %s --match-full-lines
// RUN: toyc %s -mcpu=generic | diff real.out -

memref.global @inputs : memref<3xf64> = dense<[0.1, 2.5, 1000.7]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %inputs = memref.get_global @inputs : memref<3xf64>
  %doubles = vector.load %inputs[%c0] : memref<3xf64>, vector<3xf64>

  // CHECK: ( 0.00999451, 6.25, inf )
  %halves = arith.truncf %doubles : vector<3xf64> to vector<3xf16>
  %squares = arith.mulf %halves, %halves : vector<3xf16>
  vector.print %squares : vector<3xf16>

  // CHECK-NEXT: ( 0.200195, 5, 2000 )
  %brains = arith.truncf %doubles : vector<3xf64> to vector<3xbf16>
  %sums = arith.addf %brains, %brains : vector<3xbf16>
  vector.print %sums : vector<3xbf16>

  // CHECK-NEXT: 12.1875
  %brain = vector.extract %brains[1] : bf16 from vector<3xbf16>
  %power = math.exp %brain : bf16
  vector.print %power : bf16
  // CHECK-NEXT: 1
  %error = math.erf %brain : bf16
  vector.print %error : bf16
  // CHECK-NEXT: 1.35742
  %half = vector.extract %halves[1] : f16 from vector<3xf16>
  %root = math.cbrt %half : f16
  vector.print %root : f16

  // CHECK-NEXT: 2
  %single = arith.extf %half : f16 to f32
  %scale = arith.truncf %single : f32 to f8E8M0FNU
  %power_of_two = arith.extf %scale : f8E8M0FNU to f32
  vector.print %power_of_two : f32
  return
}
