package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AxisQueryOp;
import dev.sluice.dialect.gpu.BarrierOp;
import dev.sluice.dialect.gpu.BroadcastKind;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.RotateOp;
import dev.sluice.dialect.gpu.ShuffleOp;
import dev.sluice.dialect.gpu.SubgroupBroadcastOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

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

    static void verifyRotate(RotateOp rotate) {
        if (rotate.width() <= 0 || Integer.bitCount(rotate.width()) != 1) {
            throw rotate.error("needs a power of two as its width, but has " + rotate.width());
        }
        if (rotate.offset() >= rotate.width()) {
            throw rotate.error("needs an offset below its width of " + rotate.width() + ", but has " + rotate.offset());
        }
    }

    static void verifyBroadcast(SubgroupBroadcastOp broadcast) {
        if ((broadcast.broadcastType() == BroadcastKind.SPECIFIC_LANE) != (broadcast.lane() != null)) {
            throw broadcast.error("takes a lane with 'specific_lane', and none with 'first_active_lane'");
        }
    }

    /** What was broadcast once is the same in every lane. */
    static @Nullable Foldable foldBroadcast(SubgroupBroadcastOp broadcast) {
        return broadcast.src().definedBy(GpuOps.SUBGROUP_BROADCAST) != null ? broadcast.src() : null;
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
