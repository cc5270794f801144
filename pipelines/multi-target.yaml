description: GPU kernels for several chips of either vendor at once
parameters:
  chips: {default: "sm_80,gfx942", description: "The GPUs to compile for, with commas between them"}
  emit:
    default: object
    values: [object, isa, llvm, binary]
    description: PTX and code objects, assembly, LLVM IR, or the module with every object in its gpu.binary
  bare-pointers:
    default: "false"
    values: ["false", "true"]
    description: Passes each memref as one pointer, which needs a static shape
steps:
  - infer-types
  - gpu-kernel-outlining
  - nest: gpu.module
    steps: [inline]
  - fork: {chip: "${chips}"}
    steps:
      - include: nvvm
        with: {emit: isa}
        when: {chip: ["sm_*"], emit: [object]}
      - include: nvvm
        when: {chip: ["sm_*"], emit: [isa, llvm, binary]}
      - include: rocdl
        with: {emit: hsaco}
        when: {chip: ["gfx*"], emit: [object]}
      - include: rocdl
        when: {chip: ["gfx*"], emit: [isa, llvm, binary]}
