// RUN: opt --convert-nvvm-to-llvm

// CHECK-LABEL: @constraints
llvm.func @constraints(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>, %half: i16, %d: f64) {
  %seven = llvm.mlir.constant(7 : i32) : i32
  // CHECK: has_side_effects asm_dialect = att "op $0, $1, $2, $3, $4, %laneid;", "r,l,h,d,n"
  nvvm.inline_ptx "op {$r0}, {$r1}, %2, $3, {$r4}, %laneid;"
      ro(%shared, %global, %half, %d, %seven : !llvm.ptr<3>, !llvm.ptr<1>, i16, f64, i32)
  llvm.return
}

// CHECK-LABEL: @guarded_results
llvm.func @guarded_results(%x: i64, %go: i1) -> i32 {
  // CHECK: [[BOTH:%.*]] = llvm.inline_asm {{.*}} "@$3 mov.b64 {$0, $1}, $2;", "=r,=r,l,b" %arg0, %arg1
  // CHECK: [[HIGH:%[0-9]+]] = llvm.extractvalue [[BOTH]][1]
  // CHECK: llvm.return [[HIGH]]
  %low, %high = nvvm.inline_ptx "mov.b64 {{$w0}, {$w1}}, {$r0};" ro(%x : i64), predicate = %go -> i32, i32
  llvm.return %high : i32
}

// CHECK-LABEL: @updates_later_uses
llvm.func @updates_later_uses(%sum: f32, %step: i32) -> f32 {
  // CHECK: [[BEFORE:%.*]] = llvm.fneg %arg0
  // CHECK: [[AFTER:%.*]] = llvm.inline_asm {{.*}} "op $0, $1;", "=f,r,0" %arg1, %arg0
  // CHECK: llvm.fadd [[BEFORE]], [[AFTER]]
  %before = llvm.fneg %sum : f32
  nvvm.inline_ptx "op {$rw0}, {$r0};" ro(%step : i32) rw(%sum : f32)
  %total = llvm.fadd %before, %sum : f32
  llvm.return %total : f32
}

// -----

llvm.func @f(%x: i32) {
  // expected-error@+1 {{names {$r1}, but has only 1 of that kind}}
  nvvm.inline_ptx "op {$r1};" ro(%x : i32)
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error@+1 {{cannot hold a value of type i8 in a PTX register}}
  nvvm.inline_ptx "op {$r0};" ro(%x : i8)
  llvm.return
}

// -----

// RUN: translate --mlir-to-llvmir
llvm.func @f(%count: i32) {
  // expected-error@+1 {{run convert-nvvm-to-llvm first}}
  nvvm.barrier.arrive number_of_threads = %count
  llvm.return
}

// -----

// The two products look alike, but the second sees the update.
// RUN: run nvvm-llvm --set emit=llvm
// RUN: run nvvm-llvm --set emit=mlir | check KEPT
// CHECK: mul i32
// CHECK: [[NEW:%.*]] = call i32 asm sideeffect "add.s32 $0, $0, 1;", "=r,0"({{.*}}) convergent
// CHECK: mul i32 [[NEW]], [[NEW]]
// KEPT: nvvm.inline_ptx
gpu.module @m {
  llvm.func @f(%x: i32) -> i32 {
    %before = llvm.mul %x, %x : i32
    nvvm.inline_ptx "add.s32 {$rw0}, {$rw0}, 1;" rw(%x : i32)
    %after = llvm.mul %x, %x : i32
    %growth = llvm.sub %after, %before : i32
    llvm.return %growth : i32
  }
}
