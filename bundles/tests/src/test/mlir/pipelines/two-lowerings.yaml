steps:
  - fork: {chip: [sm_80, sm_90]}
    steps:
      - nvvm-attach-target: {chip: "${chip}"}
