// RUN: opt --infer-types
// RUN: opt | opt --infer-types
// RUN: opt --mlir-print-op-generic | opt --infer-types

!u = !infer.unknown
// CHECK-LABEL: func.func @branches(%arg0: i32, %arg1: i1) -> i32
// CHECK: ^bb1(%{{.*}}: i32):
// CHECK: ^bb2(%{{.*}}: i32):
func.func @branches(%a: i32, %c: !u) -> !u {
  cf.br ^loop(%a : !u)
^loop(%x: !u):
  %y = arith.addi %x, %x : !u
  cf.cond_br %c, ^loop(%y : !u), ^end(%y : !u)
^end(%z: !u):
  cf.switch %a : !u, [default: ^last]
^last:
  return %z : !u
}

// -----

// A use may come before its definition in the text.
// CHECK-LABEL: func.func @early(%arg0: f16) -> f32
func.func @early(%a: !infer.unknown) -> f32 {
  cf.br ^define
^use:
  %wide = arith.extf %late : f16 to f32
  return %wide : f32
^define:
  %late = arith.negf %a : !infer.unknown
  cf.br ^use
}

// -----

!u = !infer.unknown
// CHECK-LABEL: func.func @structured(%arg0: i32, %arg1: f64, %arg2: i1, %arg3: index) -> (f64, i32)
// CHECK: scf.for %{{.*}} -> (f64) : i32
// CHECK: scf.if %arg2 -> (f64)
// CHECK: scf.while (%{{.*}}) : (f64) -> (f64, i32)
// CHECK: scf.index_switch %arg3 -> f64
// CHECK: scf.execute_region -> f64
// CHECK: init (%{{.*}}) -> f64
func.func @structured(%n: i32, %x: f64, %c: !u, %k: !u) -> (!u, !u) {
  %a = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> (!u) : !u {
    %next = scf.if %c -> (!u) {
      scf.yield %sum : !u
    } else {
      %twice = arith.addf %sum, %sum : !u
      scf.yield %twice : !u
    }
    scf.yield %next : !u
  }
  %b:2 = scf.while (%w = %a) : (!u) -> (!u, !u) {
    scf.condition(%c) %w, %n : !u, !u
  } do {
  ^bb0(%p: !u, %q: !u):
    scf.yield %p : !u
  }
  %d = scf.index_switch %k -> !u
  default {
    %e = scf.execute_region -> !u {
      scf.yield %b#0 : !u
    }
    scf.yield %e : !u
  }
  %f = scf.parallel (%j) = (%k) to (%k) step (%k) init (%d) -> !u {
    scf.reduce(%d : !u) {
    ^bb0(%l: !u, %r: !u):
      %s = arith.addf %l, %r : !u
      scf.reduce.return %s : !u
    }
  }
  return %f, %b#1 : !u, !u
}

// -----

!u = !infer.unknown
// CHECK-LABEL: func.func @affine(%arg0: memref<8xi16>, %arg1: i16) -> i16
func.func @affine(%m: memref<8xi16>, %zero: !u) -> !u {
  %total = affine.for %i = 0 to 8 iter_args(%sum = %zero) -> (!u) {
    %next = affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%i) -> !u {
      %v = affine.load %m[%i] : !u
      affine.store %v, %m[%i - 1] : !u
      affine.yield %v : !u
    } else {
      affine.yield %sum : !u
    }
    affine.yield %next : !u
  }
  return %total : !u
}

// -----

!u = !infer.unknown
// CHECK: func.func @even(%arg0: i64) -> i64
// CHECK: func.func @odd(%arg0: i64) -> i64
// CHECK: func.func private @outside(i64) -> f32
// CHECK: func.func @main(%arg0: i64, %arg1: (f32) -> i8) -> i8
func.func @even(%n: !u) -> !u {
  %r = call @odd(%n) : (!u) -> !u
  return %r : !u
}
func.func @odd(%n: !u) -> !u {
  %r = call @even(%n) : (!u) -> !u
  %s = arith.addi %r, %n : !u
  return %s : !u
}
func.func private @outside(!u) -> f32
func.func @main(%n: i64, %f: (f32) -> i8) -> !u {
  %r = call @even(%n) : (i64) -> !u
  %s = call @outside(%r) : (!u) -> !u
  %t = call_indirect %f(%s) : (!u) -> !u
  return %t : !u
}

// -----

!u = !infer.unknown
// CHECK: gpu.func @reduce(%arg0: memref<4xf32>) workgroup
// CHECK: ^bb0(%{{.*}}: f32, %{{.*}}: f32):
// CHECK: ^bb0(%{{.*}}: f32):
gpu.module @kernels {
  gpu.func @reduce(%m: memref<4xf32>) workgroup(%w: memref<4xf32, #gpu.address_space<workgroup>>) kernel {
    %i = gpu.thread_id x
    %v = memref.load %m[%i] : !u
    %all = gpu.all_reduce %v {
    ^bb0(%l: !u, %r: !u):
      gpu.yield %l : !u
    } : (!u) -> !u
    %old = memref.generic_atomic_rmw %m[%i] : !u {
    ^bb0(%now: !u):
      memref.atomic_yield %all : !u
    }
    gpu.return
  }
}

// -----

!u = !infer.unknown
// CHECK: llvm.func @pick(%arg0: vector<2xi1>, %arg1: vector<2xf32>) -> vector<2xf32>
// CHECK: llvm.func @main(%arg0: vector<2xf32>) -> vector<2xf32>
llvm.func @pick(%mask: !u, %v: !u) -> !u {
  %r = arith.select %mask, %v, %v : !u, !u
  llvm.return %r : !u
}
llvm.func @main(%v: vector<2xf32>) -> !u {
  %mask = llvm.fcmp "olt" %v, %v : !u
  %r = llvm.call @pick(%mask, %v) : (!u, !u) -> !u
  llvm.return %r : !u
}

// -----

// A bound is a valid symbol only once the type that it comes from is known.
// CHECK-LABEL: func.func @symbol(%arg0: index)
func.func @symbol(%n: !infer.unknown) {
  affine.for %i = 0 to 4 {
    %bound = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%n]
    affine.for %j = 0 to %bound {
    }
  }
  return
}

// -----

// CHECK: gpu.func @k(%arg0: memref<4xf32>, %arg1: i16) kernel
// CHECK: func.func @host(%arg0: memref<4xf32>, %arg1: i16, %arg2: index)
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: !infer.unknown, %b: i16) kernel {
      gpu.return
    }
  }
  func.func @host(%a: memref<4xf32>, %b: !infer.unknown, %n: !infer.unknown) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%a : memref<4xf32>, %b : !infer.unknown)
    gpu.launch blocks(%x, %y, %z) in (%gx = %n, %gy = %n, %gz = %n) threads(%i, %j, %k) in (%bx = %n, %by = %n, %bz = %n) {
      %sum = arith.addi %x, %i : !infer.unknown
      gpu.terminator
    }
    return
  }
}
