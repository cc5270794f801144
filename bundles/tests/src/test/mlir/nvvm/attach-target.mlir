// RUN: opt --nvvm-attach-target="module=^a chip=sm_90a O=3 ftz=1 l=x.bc" --nvvm-attach-target --nvvm-attach-target

// CHECK: @alpha [#nvvm.target<O = 3, chip = "sm_90a", flags = {ftz}, link = ["x.bc"]>, #nvvm.target] {
gpu.module @alpha {}
// CHECK: @beta [#rocdl.target, #nvvm.target] {
gpu.module @beta [#rocdl.target] {}
