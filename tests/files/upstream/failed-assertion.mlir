// The message arrives, even through a pipe, and the status is not a signal's.
// RUN: ends_with 1 toyc %s 2>&1 | FileCheck %s
// RUN: toyc %s -emit=exe -o p && ends_with 1 ./p 2>&1 | FileCheck %s
// CHECK: out of range
func.func @main() {
  %false = arith.constant false
  cf.assert %false, "out of range"
  return
}
