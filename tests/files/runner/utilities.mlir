// The helpers that compare, sort, allocate, tell the time and draw random numbers.
// RUN: needs_no_libraries %s | FileCheck %s

// MLIR's own `verifyMemRef*` can be called only through the C interface. toyc's need not be.
// RUN: sed '/verifyMemRef/s/attributes.*//' %s >plain.mlir && toyc plain.mlir >plain.out 2>/dev/null
// RUN: diff <(head -2 plain.out) <(head -2 real.out)

func.func private @verifyMemRefF32(memref<*xf32>, memref<*xf32>) -> i64 attributes {llvm.emit_c_interface}
func.func private @verifyMemRefI32(memref<*xi32>, memref<*xi32>) -> i64 attributes {llvm.emit_c_interface}
func.func private @stdSortF32(index, memref<?xf32>) attributes {llvm.emit_c_interface}
func.func private @shuffle(memref<?xi64>, !llvm.ptr) attributes {llvm.emit_c_interface}
func.func private @nanoTime() -> i64 attributes {llvm.emit_c_interface}
func.func private @rtclock() -> f64
func.func private @printFlops(f64)
func.func private @rtsrand(i64) -> !llvm.ptr
func.func private @rtrand(!llvm.ptr, i64) -> i64
func.func private @rtdrand(!llvm.ptr)
func.func private @mlirAlignedAlloc(i64, i64) -> !llvm.ptr
func.func private @mlirAlignedFree(!llvm.ptr)
func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI64(memref<*xi64>)

memref.global "private" @measured : memref<4xf32> = dense<[3.0, 1.0000001, -2.0, 0.5]>
memref.global "private" @exact : memref<4xf32> = dense<[3.0, 1.0, 2.0, 0.25]>
memref.global "private" @two : memref<2xi32> = dense<1>
memref.global "private" @three : memref<3xi32> = dense<1>

func.func private @compare() {
  %measured = memref.get_global @measured : memref<4xf32>
  %exact = memref.get_global @exact : memref<4xf32>
  %a = memref.cast %measured : memref<4xf32> to memref<*xf32>
  %b = memref.cast %exact : memref<4xf32> to memref<*xf32>
  // CHECK: 2
  %differences = call @verifyMemRefF32(%a, %b) : (memref<*xf32>, memref<*xf32>) -> i64
  vector.print %differences : i64

  %two = memref.get_global @two : memref<2xi32>
  %three = memref.get_global @three : memref<3xi32>
  %c = memref.cast %two : memref<2xi32> to memref<*xi32>
  %d = memref.cast %three : memref<3xi32> to memref<*xi32>
  // CHECK-NEXT: -1
  %unlike = call @verifyMemRefI32(%c, %d) : (memref<*xi32>, memref<*xi32>) -> i64
  vector.print %unlike : i64

  // CHECK: [-2, 1, 3, 0.5]
  %count = arith.constant 3 : index
  %list = memref.cast %measured : memref<4xf32> to memref<?xf32>
  call @stdSortF32(%count, %list) : (index, memref<?xf32>) -> ()
  call @printMemrefF32(%a) : (memref<*xf32>) -> ()
  return
}

func.func private @print_shuffled(%generator: !llvm.ptr, %count: index) {
  %order = memref.alloca(%count) : memref<?xi64>
  call @shuffle(%order, %generator) : (memref<?xi64>, !llvm.ptr) -> ()
  %any = memref.cast %order : memref<?xi64> to memref<*xi64>
  call @printMemrefI64(%any) : (memref<*xi64>) -> ()
  return
}

func.func private @random() {
  %seed = arith.constant 5 : i64
  %generator = call @rtsrand(%seed) : (i64) -> !llvm.ptr
  // CHECK-NEXT: 22
  %hundred = arith.constant 100 : i64
  %small = call @rtrand(%generator, %hundred) : (!llvm.ptr, i64) -> i64
  vector.print %small : i64
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c64 = arith.constant 64 : i64
  %all = arith.constant -1 : i64
  scf.for %bits = %c0 to %c64 step %c1 : i64 {
    %mask = arith.shrui %all, %bits : i64
    %power = arith.shli %c1, %bits : i64
    %x = func.call @rtrand(%generator, %mask) : (!llvm.ptr, i64) -> i64
    %y = func.call @rtrand(%generator, %power) : (!llvm.ptr, i64) -> i64
    vector.print %x : i64
    vector.print %y : i64
  }
  %odd = arith.constant 7 : index
  %even = arith.constant 1000 : index
  call @print_shuffled(%generator, %odd) : (!llvm.ptr, index) -> ()
  call @print_shuffled(%generator, %even) : (!llvm.ptr, index) -> ()
  call @rtdrand(%generator) : (!llvm.ptr) -> ()
  return
}

func.func private @clocks_and_memory() {
  // CHECK: clocks agree: 1
  %seconds = call @rtclock() : () -> f64
  %nanoseconds = call @nanoTime() : () -> i64
  %later = arith.sitofp %nanoseconds : i64 to f64
  %billion = arith.constant 1.0e9 : f64
  %minute = arith.constant 60.0 : f64
  %later_seconds = arith.divf %later, %billion : f64
  %gap = arith.subf %later_seconds, %seconds : f64
  %size = math.absf %gap : f64
  %agree = arith.cmpf olt, %size, %minute : f64
  vector.print str "clocks agree: "
  vector.print %agree : i1
  call @printFlops(%billion) : (f64) -> ()

  // CHECK-NEXT: 0
  %page = arith.constant 4096 : i64
  %memory = call @mlirAlignedAlloc(%page, %page) : (i64, i64) -> !llvm.ptr
  %address = llvm.ptrtoint %memory : !llvm.ptr to i64
  %misalignment = arith.remui %address, %page : i64
  vector.print %misalignment : i64
  call @mlirAlignedFree(%memory) : (!llvm.ptr) -> ()
  return
}

// CHECK-NEXT: -2 != 2 offset = 2
// CHECK-NEXT: 0.5 != 0.25 offset = 3
// CHECK-NEXT: sizes = [2] {{.*}} sizes = [3] strides = [1]1.000000 GFLOPS
func.func @main() {
  call @compare() : () -> ()
  call @random() : () -> ()
  call @clocks_and_memory() : () -> ()
  return
}
