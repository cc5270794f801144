description: GPU kernels to PTX, by way of LLVM
parameters:
  chip: {default: sm_80, description: The GPU to compile for}
  emit:
    default: isa
    values: [isa, cubin, llvm, mlir, binary]
    description: PTX, a cubin, LLVM IR, the lowered module, or the module with PTX in a gpu.binary
  bare-pointers:
    default: "false"
    values: ["false", "true"]
    description: Passes each memref as one pointer, which needs a static shape
steps:
  - infer-types
  - gpu-kernel-outlining
  - nvvm-attach-target: {chip: "${chip}", O: 3}
  - nest: gpu.module
    when: {emit: [isa, cubin, llvm, binary]}
    steps:
      - convert-nvvm-to-llvm: {only-updates: true}
  - include: lower-kernels
    with: {vendor: nvvm}
  - nest: gpu.module
    when: {emit: [isa, cubin, llvm, binary]}
    steps:
      - nvvm-select-ptx
      - convert-nvvm-to-llvm
  - compile-nvptx: {format: "${emit}"}
    when: {emit: [isa, cubin, llvm, binary]}
