// RUN: run rocdl --set chip=gfx1250 --set emit=mlir

gpu.module @long_tile {
  gpu.func @copy(%base: !amdgpu.tdm_base<f32>) kernel {
    // expected-error@+1 {{shared sizes from 0 to 65535, but has 65536}}
    %tile = amdgpu.make_dma_descriptor %base globalSize [70000] globalStride [1] sharedSize [65536] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

gpu.module @long_tensor {
  gpu.func @copy(%base: !amdgpu.tdm_base<f32>) kernel {
    %size = arith.constant 4294967296 : index
    // expected-error@+1 {{global sizes from 0 to 4294967295}}
    %tile = amdgpu.make_dma_descriptor %base globalSize [%size] globalStride [1] sharedSize [8] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

gpu.module @backwards {
  gpu.func @copy(%base: !amdgpu.tdm_base<f32>) kernel {
    // expected-error@+1 {{global strides from 0 to}}
    %tile = amdgpu.make_dma_descriptor %base globalSize [8, 8] globalStride [-8, 1] sharedSize [8, 8] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

gpu.module @much_padding {
  gpu.func @copy(%base: !amdgpu.tdm_base<f32>) kernel {
    %amount = arith.constant 129 : i32
    %interval = arith.constant 4 : i32
    // expected-error@+1 {{amount of padding from 1 to 128}}
    %tile = amdgpu.make_dma_descriptor %base globalSize [8] globalStride [1] sharedSize [8] padShared(%amount every %interval) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

gpu.module @odd_interval {
  gpu.func @copy(%base: !amdgpu.tdm_base<f32>) kernel {
    %six = arith.constant 6 : i32
    // expected-error@+1 {{a power of two}}
    %tile = amdgpu.make_dma_descriptor %base globalSize [8] globalStride [1] sharedSize [8] padShared(%six every %six) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

gpu.module @no_iterations {
  gpu.func @copy(%base: !amdgpu.tdm_base<f32>) kernel {
    %zero = arith.constant 0 : index
    %step = arith.constant 8 : i32
    // expected-error@+1 {{iterations from 1 to 256}}
    %tile = amdgpu.make_dma_descriptor %base globalSize [8] globalStride [1] sharedSize [8] iterate %zero, %step, %zero : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

gpu.module @iterates_four_dimensions {
  gpu.func @copy(%base: !amdgpu.tdm_base<f32>) kernel {
    %two = arith.constant 2 : index
    %step = arith.constant 8 : i32
    // expected-error@+1 {{at most 3 dimensions}}
    %tile = amdgpu.make_dma_descriptor %base globalSize [2, 2, 2, 2] globalStride [8, 4, 2, 1] sharedSize [2, 2, 2, 2] iterate %two, %step, %two : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}
