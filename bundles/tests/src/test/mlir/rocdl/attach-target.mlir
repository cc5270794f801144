// RUN: opt --rocdl-attach-target="chip=gfx1100 abi=500 wave64=0 finite-only=1 correct-sqrt=0"

// CHECK: [#rocdl.target<chip = "gfx1100", abi = "500", flags = {finite_only, no_wave64, unsafe_sqrt}>] {
gpu.module @m {}
