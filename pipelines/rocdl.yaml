description: GPU kernels to AMD code objects, by way of LLVM
parameters:
  chip: {default: gfx942, description: The GPU to compile for}
  emit:
    default: hsaco
    values: [hsaco, isa, llvm, mlir, binary]
    description: A code object, assembly, LLVM IR, the lowered module, or the module with a gpu.binary
  bare-pointers:
    default: "false"
    values: ["false", "true"]
    description: Passes each memref as one pointer, which needs a static shape
steps:
  - infer-types
  - gpu-kernel-outlining
  - rocdl-attach-target: {chip: "${chip}", O: 3}
  # Before anything canonicalizes, which turns a remainder into a difference whose range LLVM cannot see.
  - nest: gpu.module
    steps:
      - lower-affine
  - include: lower-kernels
    with: {vendor: rocdl, masked-intrinsics: "true"}
  - compile-amdgpu: {format: "${emit}"}
    when: {emit: [hsaco, isa, llvm, binary]}
