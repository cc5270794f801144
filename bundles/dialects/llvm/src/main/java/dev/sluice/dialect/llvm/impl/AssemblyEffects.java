package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.InlineAsmOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.ConditionalEffects;

/** Inline assembly is a plain computation only if it gives a result, and neither says nor could do otherwise. */
final class AssemblyEffects implements ConditionalEffects {
    @Override
    public boolean mayDoAnything(Operation op) {
        InlineAsmOp assembly = InlineAsmOp.cast(op);
        String constraints = assembly.constraints();
        return assembly.hasSideEffects()
                || op.resultCount() == 0
                || constraints.contains("~{memory}")
                || constraints.contains("*");
    }
}
