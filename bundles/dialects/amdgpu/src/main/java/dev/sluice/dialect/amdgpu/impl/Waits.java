package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.AmdgpuOps;
import dev.sluice.dialect.amdgpu.LdsBarrierOp;
import dev.sluice.dialect.amdgpu.MemoryCounterWaitOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.attribute.IntegerAttr;

/** Merges waits that follow one another. */
final class Waits {
    private Waits() {}

    static boolean dropRepeatedBarrier(LdsBarrierOp barrier, Rewriter rewriter) {
        Operation next = barrier.operation().next();
        if (next == null || !next.is(AmdgpuOps.LDS_BARRIER)) {
            return false;
        }
        rewriter.erase(barrier.operation());
        return true;
    }

    /** Each counter keeps the lower of its two limits. */
    static boolean mergeWithNext(MemoryCounterWaitOp wait, Rewriter rewriter) {
        Operation op = wait.operation();
        Operation next = op.next();
        if (next == null || !next.is(AmdgpuOps.MEMORY_COUNTER_WAIT)) {
            return false;
        }
        for (int counter = 0; counter < op.slotCount(); counter++) {
            if (next.slot(counter) instanceof IntegerAttr limit
                    && !(op.slot(counter) instanceof IntegerAttr own && own.unsignedValue() <= limit.unsignedValue())) {
                op.setSlot(counter, limit);
            }
        }
        rewriter.erase(next);
        rewriter.modified(op);
        return true;
    }
}
