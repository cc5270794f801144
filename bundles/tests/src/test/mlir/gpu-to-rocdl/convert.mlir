// RUN: opt --convert-gpu-to-rocdl | mlir-opt

// The chip is the module's: its 64 lanes take six steps.
// CHECK: llvm.data_layout = "e-p:64:64
gpu.module @m [#rocdl.target<chip = "gfx942">] {
  // CHECK-LABEL: llvm.func @reduce
  // CHECK-COUNT-6: rocdl.ds_bpermute
  // CHECK-NOT: rocdl.ds_bpermute
  gpu.func @reduce(%x: f32) -> f32 attributes {known_block_size = array<i32: 128, 1, 1>} {
    %sum = gpu.subgroup_reduce add %x uniform : (f32) -> f32
    gpu.return %sum : f32
  }

  // CHECK-LABEL: llvm.func @library
  // CHECK: rocdl.workgroup.dim.x
  // CHECK: llvm.call @__ocml_exp_f16(
  // CHECK: llvm.intr.exp(
  gpu.func @library(%h: f16, %x: f32) -> (index, f16, f32) {
    %size = gpu.block_dim x
    %half = math.exp %h : f16
    %single = math.exp %x : f32
    gpu.return %size, %half, %single : index, f16, f32
  }

  // CHECK-LABEL: llvm.func @wide
  // CHECK: llvm.bitcast %arg0 : f64 to vector<2xi32>
  // CHECK-COUNT-2: rocdl.ds_bpermute
  gpu.func @wide(%x: f64, %i: i32) -> f64 {
    %moved, %valid = gpu.shuffle idx %x, %i, %i : f64
    gpu.return %moved : f64
  }
}
