// RUN: run nvvm | check PTX
// RUN: run rocdl --set emit=isa | check AMD
// REQUIRES: llc, opt

// PTX-NOT: .extern
// PTX: .entry functions
// PTX-NOT: approx
// AMD: functions:
// AMD-NOT: s_swappc
// AMD: s_endpgm
gpu.module @m {
  gpu.func @functions(%a: memref<vector<2xbf16>>, %b: memref<f64>, %c: memref<index>) kernel {
    %half = memref.load %a[] : memref<vector<2xbf16>>
    %exp = math.exp %half : vector<2xbf16>
    %rest = arith.remf %exp, %half : vector<2xbf16>
    memref.store %rest, %a[] : memref<vector<2xbf16>>

    %n = memref.load %c[] : memref<index>
    %power = math.ipowi %n, %n : index
    memref.store %power, %c[] : memref<index>

    %double = memref.load %b[] : memref<f64>
    %sin = math.sin %double : f64
    %raised = math.fpowi %sin, %n : f64, index
    memref.store %raised, %b[] : memref<f64>
    gpu.return
  }
}

// -----

// RUN: run nvvm
gpu.module @m {
  gpu.func @too_wide(%a: memref<f128>) kernel {
    %x = memref.load %a[] : memref<f128>
    // expected-error@+1 {{built-in maths has no functions of f128; use f64}}
    %r = math.exp %x : f128
    memref.store %r, %a[] : memref<f128>
    gpu.return
  }
}
