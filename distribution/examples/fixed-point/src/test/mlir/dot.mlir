// RUN: run nvvm | check WIDE
// RUN: run %S/../../../narrow-nvvm.yaml | check NARROW

// WIDE: shr.s64
// NARROW-NOT: shr.s64
// NARROW: mul.lo.{{[su]}}32
// NARROW-NOT: shr.s64
gpu.module @kernels {
  gpu.func @dot(%x: memref<64xf32>, %y: memref<64xf32>, %out: memref<f32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c64 = arith.constant 64 : index
    %none = arith.constant 0.0 : f32
    %zero = fixed.from_float %none : !fixed.q<32, 24>
    %dot = scf.for %i = %c0 to %c64 step %c1 iter_args(%sum = %zero) -> !fixed.q<32, 24> {
      %xi = memref.load %x[%i] : memref<64xf32>
      %yi = memref.load %y[%i] : memref<64xf32>
      %a = fixed.from_float %xi : !fixed.q<32, 28>
      %b = fixed.from_float %yi : !fixed.q<32, 28>
      %product = fixed.mul %a, %b : !fixed.q<32, 28>, !fixed.q<32, 28>
      %term = fixed.rescale %product : !fixed.q<64, 56> to !fixed.q<32, 24>
      %next = fixed.add %sum, %term : !fixed.q<32, 24>
      scf.yield %next : !fixed.q<32, 24>
    }
    %result = fixed.to_float %dot : !fixed.q<32, 24>
    memref.store %result, %out[] : memref<f32>
    gpu.return
  }
}
