description: Lowers each gpu.module that has a target to the llvm dialect and one vendor's
parameters:
  vendor: {default: nvvm, description: The dialect of the target}
  bare-pointers:
    default: "false"
    values: ["false", "true"]
    description: Passes each memref as one pointer, which needs a static shape
  masked-intrinsics:
    default: "false"
    values: ["false", "true"]
    description: Keeps masked loads and stores of vectors whole, for a back end that takes them
steps:
  - nest: gpu.module
    steps:
      - inline
      - gpu-check-kernels
      - lower-to:
          dialects: [llvm, "${vendor}"]
          settings: ["use-bare-ptr-memref-call-conv=${bare-pointers}", "masked-intrinsics=${masked-intrinsics}"]
      - canonicalize
      - cse
