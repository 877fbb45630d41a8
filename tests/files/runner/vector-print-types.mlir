// `vector.print` takes every type and form.
// RUN: needs_no_libraries %s | FileCheck %s --match-full-lines

func.func @main() {
  // CHECK: ( 1, 0 )
  %bits = arith.constant dense<[true, false]> : vector<2xi1>
  vector.print %bits : vector<2xi1>
  // CHECK-NEXT: ( ( -128, 127 ), ( 0, 1 ) )
  %bytes = arith.constant dense<[[-128, 127], [0, 1]]> : vector<2x2xi8>
  vector.print %bytes : vector<2x2xi8>
  // CHECK-NEXT: -9223372036854775808
  %least = arith.constant -9223372036854775808 : i64
  vector.print %least : i64
  // CHECK-NEXT: 18446744073709551615
  %index = arith.constant -1 : index
  vector.print %index : index
  // CHECK-NEXT: ( 0.1, 1e+10, -0, inf, nan, -nan )
  %floats = arith.constant dense<[0.1, 1.0e10, -0.0, 0x7F800000, 0x7FC00000, 0xFFC00000]> : vector<6xf32>
  vector.print %floats : vector<6xf32>
  // CHECK-NEXT: 1.23457e-300
  %double = arith.constant 1.23456789e-300 : f64
  vector.print %double : f64
  // CHECK-NEXT: ( 0.333252, 65504, 5.96046e-08 )
  %halves = arith.constant dense<[0.33333, 65504.0, 6.0e-8]> : vector<3xf16>
  vector.print %halves : vector<3xf16>
  // CHECK-NEXT: -3.14062
  %brain = arith.constant -3.14159 : bf16
  vector.print %brain : bf16
  // CHECK-NEXT: ( 7 )
  %rankless = arith.constant dense<7> : vector<i32>
  vector.print %rankless : vector<i32>
  // CHECK-NEXT: 100% done: ( -3.14062, 1.23457e-300 )
  vector.print str "100% done: "
  vector.print punctuation <open>
  vector.print %brain : bf16 punctuation <comma>
  vector.print %double : f64 punctuation <close>
  vector.print
  return
}
