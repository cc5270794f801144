package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AxisQueryOp;
import dev.sluice.dialect.gpu.BarrierOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.ShuffleOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** The hooks of the operations that place threads, and that shuffle and wait. */
final class Threads {
    private Threads() {}

    static void nameAxisQuery(AxisQueryOp query, ValueNamer namer) {
        String name = query.operation().name().substring("gpu.".length());
        namer.name(query.result(), name + "_" + query.dimension().keyword());
    }

    static void nameShuffle(ShuffleOp shuffle, ValueNamer namer) {
        namer.name(shuffle.shuffleResult(), "shuffleResult");
        namer.name(shuffle.valid(), "valid");
    }

    static boolean hasFixedLength(Type type) {
        return type instanceof VectorType vector && !vector.isScalable();
    }

    static boolean dropRepeatedBarrier(BarrierOp barrier, Rewriter rewriter) {
        Operation next = barrier.operation().next();
        if (next == null || !next.is(GpuOps.BARRIER)) {
            return false;
        }
        rewriter.erase(barrier.operation());
        return true;
    }
}
