// REQUIRES: llc
// RUN: run rocdl --set chip=gfx950 --set emit=isa

// CHECK-DAG: v_cvt_pk_f32_fp8
// CHECK-DAG: v_cvt_pk_fp8_f32
// CHECK-DAG: buffer_load_dword
// CHECK-DAG: global_load_lds_dwordx4
// CHECK-DAG: s_barrier
// CHECK-DAG: ds_read_b64_tr_b16
// CHECK-DAG: v_smfmac_f32_16x16x32_bf16
// CHECK-DAG: v_permlane32_swap
// CHECK-DAG: row_ror:3
// CHECK-DAG: ds_swizzle_b32
// CHECK-DAG: buffer_atomic_add_f32
gpu.module @m {
  gpu.func @k(%bytes: memref<?xf8E4M3FN>, %halves: memref<256xbf16>, %sums: memref<?xf32>, %kept: i32)
      workgroup(%tile: memref<512xbf16, #gpu.address_space<workgroup>>) kernel {
    %t = gpu.thread_id x
    %i = arith.index_cast %t : index to i32
    %zero = arith.constant 0 : index
    %narrow = amdgpu.raw_buffer_load %bytes[%i] : memref<?xf8E4M3FN>, i32 -> vector<4xf8E4M3FN>
    %c = arith.extf %narrow : vector<4xf8E4M3FN> to vector<4xf32>
    amdgpu.gather_to_lds %halves[%t], %tile[%zero] : vector<8xbf16>, memref<256xbf16>, memref<512xbf16, #gpu.address_space<workgroup>>
    amdgpu.memory_counter_wait load(0)
    amdgpu.lds_barrier
    %a = amdgpu.transpose_load %tile[%t] : memref<512xbf16, #gpu.address_space<workgroup>> -> vector<4xbf16>
    %b = vector.load %halves[%t] : memref<256xbf16>, vector<8xbf16>
    %word = vector.broadcast %kept : i32 to vector<1xi32>
    %indices = vector.bitcast %word : vector<1xi32> to vector<4xi8>
    %d = amdgpu.sparse_mfma 16x16x32 %a * %b + %c sparse(%indices : vector<4xi8>) : vector<4xbf16>, vector<8xbf16>, vector<4xf32>
    %rounded = arith.truncf %d : vector<4xf32> to vector<4xf8E4M3FN>
    amdgpu.raw_buffer_store %rounded -> %bytes[%i] : vector<4xf8E4M3FN> -> memref<?xf8E4M3FN>, i32
    %x = vector.extract %d[0] : f32 from vector<4xf32>
    %y = amdgpu.permlane_swap %x 32 : f32
    %z = amdgpu.dpp %x %y row_ror(3 : i32) : f32
    %w = amdgpu.swizzle_bitmode %z 31 0 16 : f32
    amdgpu.raw_buffer_atomic_fadd %w -> %sums[%i] : f32 -> memref<?xf32>, i32
    gpu.return
  }
}
