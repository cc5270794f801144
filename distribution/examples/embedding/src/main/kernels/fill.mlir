// out[i] = value, with one thread for each element.
gpu.module @fill {
  gpu.func @fill(%value: f32, %out: memref<256xf32>) kernel {
    %i = gpu.thread_id x
    memref.store %value, %out[%i] : memref<256xf32>
    gpu.return
  }
}
