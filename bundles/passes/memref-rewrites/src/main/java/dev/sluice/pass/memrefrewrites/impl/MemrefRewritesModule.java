package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.pass.PassDefinition;

/** Contributes the rewrites of memref operations, as lowerings and as passes. */
public final class MemrefRewritesModule extends PluginModule {
    @Override
    protected void contribute() {
        pass(PassDefinition.named("expand-strided-metadata")
                .summary("Spells out the offsets, sizes and strides of subviews and reshapes")
                .running(new ExpandStridedMetadata()));
        pass(PassDefinition.named("fold-memref-alias-ops")
                .summary("Has loads and stores go to the sources of subviews and reshapes")
                .running(new FoldAliasOps()));
        contribute(
                Lowering.class,
                Lowering.named("expand-memref-views")
                        .takesOps(ViewExpansion.OPS.toArray(new String[0]))
                        .gives("memref", "arith")
                        .rules(rules -> rules.add(ViewExpansion.OPS, (op, conversion) -> new ViewExpansion(
                                        conversion, new IndexMath(conversion))
                                .expand(op))));
        contribute(
                Lowering.class,
                Lowering.named("memref-copy-to-loops")
                        .takesOps(MemrefOps.COPY)
                        .gives("memref", "arith", "scf")
                        .rules(rules -> rules.add(MemrefOps.COPY, CopyLoops::expand)));
        contribute(
                Lowering.class,
                Lowering.named("expand-memref-atomics")
                        .takesOps(MemrefOps.ATOMIC_RMW)
                        .gives("memref", "arith")
                        .rules(rules -> rules.add(MemrefOps.ATOMIC_RMW, AtomicProducts::expand)));
    }
}
