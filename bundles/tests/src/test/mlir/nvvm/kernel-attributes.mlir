// RUN: opt

// expected-error@+1 {{which is for an llvm.func}}
func.func private @f() attributes {nvvm.kernel}

// -----

// expected-error@+1 {{an array<i32> of 1 to 3 sizes}}
llvm.func @f() attributes {nvvm.cluster_dim = array<i64: 2>}

// -----

// expected-error@+1 {{needs an integer}}
llvm.func @f() attributes {nvvm.cluster_max_blocks = 2.0}

// -----

// expected-error@+1 {{and 'nvvm.cluster_dim'}}
llvm.func @f() attributes {nvvm.blocksareclusters, nvvm.reqntid = array<i32: 32>}

// -----

// expected-error@+1 {{without a value}}
llvm.func @f(!llvm.ptr {llvm.byval = i64, nvvm.grid_constant = 1}) attributes {nvvm.kernel}

// -----

// expected-error@+1 {{only if it is a kernel}}
llvm.func @f(!llvm.ptr {llvm.byval = i64, nvvm.grid_constant})

// -----

// expected-error@+1 {{needs 'llvm.byval' on argument 1}}
llvm.func @f(i32, !llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel}
