package dev.sluice.dialect.func.impl;

import dev.sluice.dialect.func.CallOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.transform.interfaces.Call;
import java.util.Objects;

/** Lets {@code func.call} be inlined. */
final class DirectCall implements Call {
    @Override
    public SymbolRefAttr callee(Operation op) {
        return (SymbolRefAttr) Objects.requireNonNull(op.slot(CallOp.CALLEE_SLOT));
    }

    @Override
    public boolean isInlinable(Operation op) {
        return !CallOp.cast(op).noInline();
    }
}
