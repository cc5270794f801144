description: GPU kernels to PTX, with no fixed-point product wider than a register
extends: nvvm
parameters:
  product-bits: {default: 32, description: The widest multiplication to keep}
edits:
  - before: lower-to
    steps:
      - fixed-narrow-products: {bits: "${product-bits}"}
      - canonicalize
