// RUN: opt --canonicalize

// CHECK-LABEL: @repeated_barriers
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: return
func.func @repeated_barriers() {
  gpu.barrier
  gpu.barrier
  return
}

// CHECK-LABEL: @cluster_of_one
// CHECK-NEXT: return %arg0
func.func @cluster_of_one(%x: f32) -> f32 {
  %sum = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
  return %sum : f32
}

// -----

// RUN: opt --cse

// The second shuffle has other lanes taking part, so the first cannot stand for it.
// CHECK-LABEL: @shuffles_stay_in_their_branch
// CHECK: gpu.shuffle
// CHECK: scf.if
// CHECK-NEXT: gpu.shuffle
func.func @shuffles_stay_in_their_branch(%x: f32, %i: i32, %c: i1) -> f32 {
  %all, %allValid = gpu.shuffle xor %x, %i, %i : f32
  %r = scf.if %c -> f32 {
    %some, %someValid = gpu.shuffle xor %x, %i, %i : f32
    scf.yield %some : f32
  } else {
    scf.yield %all : f32
  }
  return %r : f32
}
