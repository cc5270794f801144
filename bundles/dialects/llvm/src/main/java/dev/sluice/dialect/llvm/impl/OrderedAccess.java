package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.ConditionalEffects;

/** A load or store that is volatile or synchronises must neither be dropped nor trade places with other accesses. */
final class OrderedAccess implements ConditionalEffects {
    @Override
    public boolean mayDoAnything(Operation op) {
        if (LlvmLoadOp.is(op)) {
            LlvmLoadOp load = LlvmLoadOp.cast(op);
            return load.volatileValue() || synchronises(load.ordering());
        }
        LlvmStoreOp store = LlvmStoreOp.cast(op);
        return store.volatileValue() || synchronises(store.ordering());
    }

    private static boolean synchronises(AtomicOrdering ordering) {
        return ordering != AtomicOrdering.NOT_ATOMIC && ordering != AtomicOrdering.UNORDERED;
    }
}
