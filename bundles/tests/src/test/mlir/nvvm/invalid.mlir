// RUN: opt

// expected-error@+1 {{cannot be empty}}
gpu.module @m [#nvvm.target<chip = "">] {}

// -----

llvm.func @f() {
  // expected-error@+1 {{bounds are equal}}
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 4, 4> : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{needs the id of a barrier}}
  nvvm.barrier number_of_threads = %i
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{both or neither}}
  "nvvm.barrier"(%i) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{only at the default barrier}}
  %0 = "nvvm.barrier"(%i, %i) <{operandSegmentSizes = array<i32: 1, 0, 1>, reductionOp = #nvvm.reduction<or>}> : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{struct<(i32, i1)>}}
  %0 = nvvm.shfl.sync up %i, %i, %i, %i {return_value_and_is_valid} : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: i1) {
  // expected-error@+1 {{i32}}
  %0 = nvvm.vote.sync ballot %i, %p -> i1
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{with 'fmax'}}
  %0 = nvvm.redux.sync fmax %i, %i : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{only for floats}}
  %0 = nvvm.redux.sync add %i, %i {nan = true} : i32 -> i32
  llvm.return
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_75">] {
  llvm.func @f(%i: i32) {
    // expected-error@+1 {{is not available on sm_75, its module's chip; it is on sm_80, sm_86}}
    %0 = nvvm.redux.sync add %i, %i : i32 -> i32
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_120a">] {
  llvm.func @f(%f: f32, %i: i32) {
    // expected-error@+1 {{in this form on sm_120a, its module's chip; it is on sm_100a, sm_100f, sm_103a, sm_103f}}
    %0 = nvvm.redux.sync fmin %f, %i : f32 -> f32
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_89">] {
  llvm.func @f() {
    // expected-error@+1 {{is not available on sm_89}}
    %0 = nvvm.read.ptx.sreg.clusterid.y : i32
    llvm.return
  }
}
