// Complex numbers, in tensors and through function values. The program's `sqrt` and `exp` are not libm's.
// RUN: needs_no_libraries %s | FileCheck %s --match-full-lines

func.func @sqrt(%z: complex<f64>) -> complex<f64> {
  %root = complex.sqrt %z : complex<f64>
  return %root : complex<f64>
}

func.func @exp(%z: complex<f64>) -> complex<f64> {
  %power = complex.exp %z : complex<f64>
  return %power : complex<f64>
}

func.func @mixture(%z: complex<f64>) -> complex<f64> {
  %conjugate = complex.conj %z : complex<f64>
  %quotient = complex.div %z, %conjugate : complex<f64>
  %two = complex.constant [2.0, 0.0] : complex<f64>
  %square = complex.pow %quotient, %two : complex<f64>
  %tanh = complex.tanh %square : complex<f64>
  %size = complex.abs %z : complex<f64>
  %angle = complex.angle %tanh : complex<f64>
  %both = complex.create %size, %angle : complex<f64>
  return %both : complex<f64>
}

func.func @apply(%points: tensor<?xcomplex<f64>>, %f: (complex<f64>) -> complex<f64>) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %count = tensor.dim %points, %c0 : tensor<?xcomplex<f64>>
  scf.for %i = %c0 to %count step %c1 {
    %z = tensor.extract %points[%i] : tensor<?xcomplex<f64>>
    %w = func.call_indirect %f(%z) : (complex<f64>) -> complex<f64>
    %re = complex.re %w : complex<f64>
    %im = complex.im %w : complex<f64>
    %pair = vector.from_elements %re, %im : vector<2xf64>
    vector.print %pair : vector<2xf64>
  }
  return
}

func.func @main() {
  %fixed = arith.constant dense<[(3.0, 4.0), (1.0, -2.0)]> : tensor<2xcomplex<f64>>
  %points = tensor.cast %fixed : tensor<2xcomplex<f64>> to tensor<?xcomplex<f64>>
  // CHECK: ( 2, 1 )
  // CHECK-NEXT: ( 1.27202, -0.786151 )
  %sqrt = func.constant @sqrt : (complex<f64>) -> complex<f64>
  call @apply(%points, %sqrt) : (tensor<?xcomplex<f64>>, (complex<f64>) -> complex<f64>) -> ()
  // CHECK-NEXT: ( -13.1288, -15.2008 )
  // CHECK-NEXT: ( -1.1312, -2.47173 )
  %exp = func.constant @exp : (complex<f64>) -> complex<f64>
  call @apply(%points, %exp) : (tensor<?xcomplex<f64>>, (complex<f64>) -> complex<f64>) -> ()
  // CHECK-NEXT: ( 5, -2.8{{[0-9]*}} )
  // CHECK-NEXT: ( 2.23607, 2.{{[0-9]*}} )
  %mixture = func.constant @mixture : (complex<f64>) -> complex<f64>
  call @apply(%points, %mixture) : (tensor<?xcomplex<f64>>, (complex<f64>) -> complex<f64>) -> ()
  return
}
