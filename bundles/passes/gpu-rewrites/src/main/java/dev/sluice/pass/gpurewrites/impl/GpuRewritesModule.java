package dev.sluice.pass.gpurewrites.impl;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import java.util.List;

/** Contributes the lowerings. They are kept apart, so that a kernel with no reduction installs nothing that those make. */
public final class GpuRewritesModule extends PluginModule {
    @Override
    protected void contribute() {
        contribute(
                Lowering.class,
                Lowering.named("gpu-derived-ids")
                        .takesOps(GpuOps.GLOBAL_ID, GpuOps.SUBGROUP_ID, GpuOps.NUM_SUBGROUPS)
                        .gives("arith", "gpu")
                        .rules(rules -> rules.add(GpuOps.GLOBAL_ID, DerivedIds::globalId)
                                .add(List.of(GpuOps.SUBGROUP_ID, GpuOps.NUM_SUBGROUPS), DerivedIds::countSubgroups)));
        // Both go with the patterns that split blocks, to see where they stand before control flow is flattened.
        contribute(
                Lowering.class,
                Lowering.named("gpu-reductions")
                        .takesOps(GpuOps.ALL_REDUCE, GpuOps.SUBGROUP_REDUCE)
                        .gives("arith", "cf", "gpu", "memref", "scf")
                        .rules(rules -> rules.addSplitting(GpuOps.ALL_REDUCE, WorkgroupReduction::lower)
                                .addSplitting(GpuOps.SUBGROUP_REDUCE, SubgroupReduction::lower)));
        contribute(
                Lowering.class,
                Lowering.named("gpu-all-reduce-by-branches")
                        .takesOps(GpuOps.ALL_REDUCE)
                        .gives("arith", "cf", "gpu", "memref")
                        .onRequest()
                        .rules(rules -> rules.addSplitting(GpuOps.ALL_REDUCE, BranchingReduction::lower)));
    }
}
