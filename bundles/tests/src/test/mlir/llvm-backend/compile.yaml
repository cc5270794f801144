description: Compiles modules that are already lowered, for whichever vendor they target
parameters:
  nvidia: {default: isa, description: The format for NVIDIA's chips}
  amd: {default: isa, description: The format for AMD's chips}
steps:
  - compile-nvptx: {format: "${nvidia}"}
  - compile-amdgpu: {format: "${amd}"}
