// RUN: opt

// CHECK: nvgpu.mma.sync
gpu.module @turing_has_shallow_products [#nvvm.target<chip = "sm_75">] {
  func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>) {
    %d = nvgpu.mma.sync(%a, %b, %a) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
    return
  }
}

// -----

gpu.module @turing_lacks_deep_products [#nvvm.target<chip = "sm_75">] {
  func.func @f(%a: vector<4x2xf16>, %b: vector<2x2xf16>) {
    // expected-error@+1 {{sm_75}}
    %d = nvgpu.mma.sync(%a, %b, %b) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
    return
  }
}

// -----

gpu.module @warpgroups_ended_with_hopper [#nvvm.target<chip = "sm_100a">] {
  func.func @f() {
    // expected-error@+1 {{sm_100a}}
    %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x8xf32>>
    return
  }
}

// -----

gpu.module @other_vendor [#rocdl.target<chip = "gfx942">] {
  func.func @f() {
    // expected-error@+1 {{gfx942}}
    %group = nvgpu.device_async_create_group
    return
  }
}
