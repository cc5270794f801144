// What LLVM must be given in order to spend few registers.
// RUN: run rocdl --set emit=llvm

// CHECK-LABEL: @masked_row
// CHECK: call <4 x half> @llvm.masked.load
// CHECK: call void @llvm.masked.store
gpu.module @kernels {
  gpu.func @masked_row(%buffer: memref<?xf16>, %from: index, %to: index, %count: index) kernel {
    %mask = vector.create_mask %count : vector<4xi1>
    %zeros = arith.constant dense<0.0> : vector<4xf16>
    %row = vector.maskedload %buffer[%from], %mask, %zeros : memref<?xf16>, vector<4xi1>, vector<4xf16> into vector<4xf16>
    vector.maskedstore %buffer[%to], %mask, %row : memref<?xf16>, vector<4xi1>, vector<4xf16>
    gpu.return
  }
}

// -----

// A buffer spends a byte on each i1, but LLVM's vector only a bit.
// CHECK-LABEL: @masked_bits
// CHECK-NOT: llvm.masked
// CHECK-COUNT-2: store i1
gpu.module @kernels {
  gpu.func @masked_bits(%buffer: memref<?xi1>, %to: index, %mask: vector<2xi1>) kernel {
    vector.maskedstore %buffer[%to], %mask, %mask : memref<?xi1>, vector<2xi1>, vector<2xi1>
    gpu.return
  }
}

// -----

// RUN: run rocdl --set emit=llvm | opt-22 -S -O3

// CHECK-LABEL: @remainder
// CHECK: and i{{32|64}} %{{.*}}, 28
gpu.module @kernels {
  gpu.func @remainder(%out: memref<index>) kernel {
    %thread = gpu.thread_id x
    %column = affine.apply affine_map<(d0) -> ((d0 mod 8) * 4)>(%thread)
    memref.store %column, %out[] : memref<index>
    gpu.return
  }
}
