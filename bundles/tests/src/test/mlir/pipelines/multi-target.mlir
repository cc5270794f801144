// REQUIRES: opt, llc, ld.lld
// RUN: run multi-target --set chips=sm_80,sm_90,gfx942,gfx1201 --set emit=binary | mlir-opt

// CHECK: gpu.binary @first
// CHECK-SAME: #nvvm.target<O = 3, chip = "sm_80">, assembly = "{{.*?}}.target sm_80
// CHECK-SAME: #nvvm.target<O = 3, chip = "sm_90">, assembly = "{{.*?}}.target sm_90
// CHECK-SAME: #rocdl.target<O = 3, chip = "gfx942"{{.*?}}>, bin = "\7FELF
// CHECK-SAME: #rocdl.target<O = 3, chip = "gfx1201"{{.*?}}>, bin = "\7FELF
// CHECK: func.func @host
module attributes {gpu.container_module} {
  gpu.module @first {
    gpu.func @fill(%x: f32, %out: memref<?xf32>) kernel {
      %i = gpu.global_id x
      memref.store %x, %out[%i] : memref<?xf32>
      gpu.return
    }
  }
  func.func @host() {
    return
  }
}

// -----

// RUN: run %S/two-lowerings.yaml
// expected-error@+1 {{comes out differently from two branches of a fork}}
gpu.module @empty {
}
