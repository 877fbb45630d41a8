// Tokens, values, groups, functions and errors of the async dialect.
// RUN: needs_no_libraries %s | FileCheck %s --match-full-lines
// RUN: TOY_NUM_THREADS=1 toyc %s | diff real.out -
// RUN: leak_free %s | diff real.out -
// RUN: resumes %s

async.func @square(%x: f32) -> !async.value<f32> {
  %square = arith.mulf %x, %x : f32
  return %square : f32
}

async.func @plus_one(%later: !async.value<f32>) -> !async.value<f32> {
  %x = async.await %later : !async.value<f32>
  %one = arith.constant 1.0 : f32
  %sum = arith.addf %x, %one : f32
  return %sum : f32
}

func.func private @values() {
  %three = arith.constant 3.0 : f32
  %square = async.call @square(%three) : (f32) -> !async.value<f32>
  %ten = async.call @plus_one(%square) : (!async.value<f32>) -> !async.value<f32>
  %token, %row = async.execute (%ten as %x: !async.value<f32>) -> !async.value<vector<4xf32>> {
    %row = vector.broadcast %x : f32 to vector<4xf32>
    async.yield %row : vector<4xf32>
  }
  // CHECK: ( 10, 10, 10, 10 )
  %result = async.await %row : !async.value<vector<4xf32>>
  vector.print %result : vector<4xf32>
  return
}

func.func private @groups() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant 200 : index
  %squares = memref.alloc() : memref<200xindex>
  %group = async.create_group %count : !async.group
  scf.for %i = %c0 to %count step %c1 {
    %token = async.execute {
      %square = arith.muli %i, %i : index
      memref.store %square, %squares[%i] : memref<200xindex>
      async.yield
    }
    %place = async.add_to_group %token, %group : !async.token
  }
  %summed = async.execute {
    async.await_all %group
    %sum = scf.for %i = %c0 to %count step %c1 iter_args(%sum = %c0) -> index {
      %square = memref.load %squares[%i] : memref<200xindex>
      %more = arith.addi %sum, %square : index
      scf.yield %more : index
    }
    // CHECK-NEXT: 2646700
    vector.print %sum : index
    async.yield
  }
  async.await %summed : !async.token
  memref.dealloc %squares : memref<200xindex>
  return
}

func.func private @waits_in_a_loop() {
  %counter = memref.alloc() : memref<index>
  %done = async.execute {
    affine.for %i = 0 to 300 {
      %step = async.execute {
        memref.store %i, %counter[] : memref<index>
        async.yield
      }
      async.await %step : !async.token
    }
    async.yield
  }
  async.await %done : !async.token
  // CHECK-NEXT: 299
  %last = memref.load %counter[] : memref<index>
  vector.print %last : index
  memref.dealloc %counter : memref<index>
  return
}

func.func private @errors() {
  %false = arith.constant false
  %failed = async.execute {
    cf.assert %false, "fails the token, and not the program"
    async.yield
  }
  %dependent = async.execute [%failed] {
    vector.print str "never\n"
    async.yield
  }
  async.runtime.await %dependent : !async.token
  // CHECK-NEXT: 1
  %is_error = async.runtime.is_error %dependent : !async.token
  vector.print %is_error : i1
  return
}

func.func @main() {
  call @values() : () -> ()
  call @groups() : () -> ()
  call @waits_in_a_loop() : () -> ()
  call @errors() : () -> ()
  return
}
