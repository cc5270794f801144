// RUN: opt --convert-gpu-to-rocdl=runtime=HIP
// RUN: opt --convert-gpu-to-rocdl=runtime=OpenCL | check OPENCL

// CHECK: llvm.call @__ockl_printf_begin
// CHECK: llvm.call @__ockl_printf_append_string_n
// CHECK: llvm.call @__ockl_printf_append_args
// CHECK: llvm.intr.trap
// OPENCL: llvm.call @printf(%{{.*}}, %arg0, %arg1) vararg
gpu.module @m {
  gpu.func @k(%byte: i8, %half: f16, %holds: i1) kernel {
    gpu.printf "%d %f\n", %byte, %half : i8, f16
    cf.assert %holds, "out of range"
    gpu.return
  }
}

// -----

// RUN: opt --convert-gpu-to-rocdl

gpu.module @m {
  gpu.func @k(%byte: i8, %half: f16, %holds: i1) kernel {
    // expected-error@+1 {{say runtime=HIP or runtime=OpenCL}}
    gpu.printf "%d %f\n", %byte, %half : i8, f16
    cf.assert %holds, "out of range"
    gpu.return
  }
}

// -----

// RUN: run rocdl --set emit=mlir

// CHECK: rocdl.ds_bpermute
// CHECK: rocdl.readfirstlane
// CHECK: rocdl.readlane
gpu.module @m {
  gpu.func @k(%x: f32, %from: i32, %out: memref<f32>) kernel {
    %next, %valid = gpu.rotate %x, 3, 8 : f32
    %first = gpu.subgroup_broadcast %next, first_active_lane : f32
    %sum = arith.addf %first, %x : f32
    %chosen = gpu.subgroup_broadcast %sum, specific_lane %from : f32
    memref.store %chosen, %out[] : memref<f32>
    gpu.return
  }
}

// -----

// RUN: run rocdl --set chip=gfx1250 --set emit=mlir

// CHECK: rocdl.cluster.id.x
// CHECK: llvm.amdgcn.cluster.workgroup.id.z
gpu.module @m {
  gpu.func @k(%out: memref<?xindex>) kernel {
    %cluster = gpu.cluster_id x
    %block = gpu.cluster_block_id z
    memref.store %cluster, %out[%block] : memref<?xindex>
    gpu.return
  }
}

// -----

// RUN: run rocdl --set emit=mlir

gpu.module @m {
  gpu.func @k(%out: memref<?xindex>) kernel {
    // expected-error@+1 {{gfx942 has no clusters}}
    %cluster = gpu.cluster_id x
    %block = gpu.block_id z
    memref.store %cluster, %out[%block] : memref<?xindex>
    gpu.return
  }
}

// -----

// RUN: run rocdl --set emit=mlir

gpu.module @m {
  gpu.func @k(%in: memref<?xf16>, %i: index) kernel {
    // expected-error@+1 {{use amdgpu.mfma or amdgpu.wmma}}
    %a = gpu.subgroup_mma_load_matrix %in[%i] {leadDimension = 16 : index}
        : memref<?xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
    gpu.return
  }
}
