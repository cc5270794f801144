package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.BarrierArriveOp;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.ir.Operation;

/** The PTX of {@code barrier.arrive}. */
final class BarrierArrivePtx implements InlinePtx {
    @Override
    public Assembly assembly(Operation op) {
        boolean hasId = BarrierArriveOp.cast(op).barrierId() != null;
        return new Assembly(hasId ? "bar.arrive $0, $1;" : "bar.arrive 0, $0;").read(op.operands());
    }
}
