// RUN: opt --convert-gpu-to-nvvm=use-bare-ptr-memref-call-conv=1

gpu.module @m {
  // expected-error@+1 {{argument #0 has type 'memref<?x4xf16>', but a bare pointer needs a static shape}}
  gpu.func @k(%rows: memref<?x4xf16>) kernel {
    gpu.return
  }
}
