// RUN: run nvvm --set emit=mlir
// RUN: run rocdl --set emit=mlir
// RUN: run multi-target --set chips=sm_80,sm_90 --set emit=binary

gpu.module @both {
  gpu.func @k(%out: memref<64xf32>, %x: f32) kernel {
    %c99 = arith.constant 99 : index
    %id = gpu.thread_id x
    %low = arith.cmpi ult, %id, %c99 : index
    // expected-note@+1 {{threads may part ways here}}
    scf.if %low {
      // expected-warning@+1 {{under a thread-dependent condition}}
      gpu.barrier
    }
    // expected-error@+1 {{index 99 is outside dimension 0 of memref<64xf32>}}
    memref.store %x, %out[%c99] : memref<64xf32>
    gpu.return
  }
}

// -----

gpu.module @divergent {
  func.func private @wait() {
    // expected-warning@+1 {{thread-dependent}}
    gpu.barrier
    return
  }
  gpu.func @called(%flags: memref<?xi1>) kernel {
    %id = gpu.global_id x
    %flag = memref.load %flags[%id] : memref<?xi1>
    scf.if %flag {
      func.call @wait() : () -> ()
    }
    gpu.return
  }
  gpu.func @loops(%n: index) kernel {
    %c1 = arith.constant 1 : index
    %id = gpu.thread_id x
    scf.for %i = %n to %id step %c1 {
      // expected-warning@+1 {{thread-dependent}}
      gpu.barrier
    }
    scf.while (%i = %id) : (index) -> index {
      %more = arith.cmpi ult, %i, %n : index
      scf.condition(%more) %i : index
    } do {
    ^bb0(%i: index):
      // expected-warning@+1 {{thread-dependent}}
      gpu.barrier
      %next = arith.addi %i, %c1 : index
      scf.yield %next : index
    }
    gpu.return
  }
  gpu.func @branches(%n: index) kernel {
    %id = gpu.thread_id x
    %low = arith.cmpi ult, %id, %n : index
    cf.cond_br %low, ^some, ^all
  ^some:
    // expected-warning@+1 {{thread-dependent}}
    gpu.barrier
    cf.br ^all
  ^all:
    gpu.barrier
    gpu.return
  }
}

// -----

gpu.module @affine {
  gpu.func @k(%out: memref<4x8xf32>, %x: f32) kernel {
    // expected-error@+1 {{index 8 is outside dimension 1}}
    affine.store %x, %out[3, 8] : memref<4x8xf32>
    gpu.return
  }
}

// -----

gpu.module @negative {
  gpu.func @k(%out: memref<?xf32>, %x: f32) kernel {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %before = arith.constant -1 : index
    scf.for %i = %c1 to %c4 step %c1 {
      // expected-error@+1 {{index -1 is outside}}
      memref.store %x, %out[%before] : memref<?xf32>
    }
    gpu.return
  }
}

// -----

gpu.module @silent {
  gpu.func @k(%out: memref<64xf32>, %x: f32, %n: index) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %c63 = arith.constant 63 : index
    %c64 = arith.constant 64 : index
    %c256 = arith.constant 256 : index
    %id = gpu.thread_id x
    %row = gpu.thread_id y
    %block = gpu.block_id x
    %place = arith.addi %block, %row : index
    %first = arith.cmpi ult, %place, %n : index
    scf.if %first {
      gpu.barrier
      memref.store %x, %out[%c64] : memref<64xf32>
    }
    %always = arith.cmpi ult, %id, %c64 : index
    scf.if %always {
      gpu.barrier
    }
    scf.for %i = %id to %c256 step %c64 {
      gpu.barrier
    }
    %own = memref.load %out[%id] : memref<64xf32>
    %sum = gpu.all_reduce add %own uniform {} : (f32) -> f32
    %large = arith.cmpf ogt, %sum, %x : f32
    scf.if %large {
      gpu.barrier
    }
    memref.store %x, %out[%c63] : memref<64xf32>
    gpu.return
  }
}
