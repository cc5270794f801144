package dev.sluice.pass.gpurewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import org.jspecify.annotations.Nullable;

/**
 * Computes how a workgroup falls into subgroups, as {@code i32} values that are constants where the function promises
 * its block size. Threads fill subgroups in the order x, y, z, so only the last may be partial.
 */
final class Workgroup {
    static final String UNKNOWN_SUBGROUP_SIZE = "the size of a subgroup is not known; give the gpu.module a target";

    private final Builder builder;
    private final ArithBuilder arith;
    private final int lanes;
    private final int @Nullable [] knownSize;
    private final Value thread;
    private final Value threadCount;

    /** Makes the thread's position at the insertion point, which must dominate all later uses of this object. */
    Workgroup(Operation at, Builder builder, int lanes) {
        this.builder = builder.folding(true);
        this.arith = new ArithBuilder(builder);
        this.lanes = lanes;
        this.knownSize = Kernels.known(at, Kernels.Extent.BLOCK);
        GpuBuilder gpu = new GpuBuilder(builder);
        Value position = constant(0);
        Value count = constant(1);
        for (Dimension axis : Dimension.values()) {
            if (knownSize == null || knownSize[(int) axis.value()] != 1) {
                Value size = knownSize == null ? toWord(gpu.blockDim(axis)) : constant(knownSize[(int) axis.value()]);
                position = arith.addi(arith.muli(toWord(gpu.threadId(axis)), count), position);
                count = arith.muli(size, count);
            }
        }
        this.thread = position;
        this.threadCount = count;
    }

    /** The position of this thread, over all axes. */
    Value thread() {
        return thread;
    }

    Value lane() {
        return arith.andi(thread, constant(lanes - 1));
    }

    Value subgroup() {
        return arith.shrui(thread, constant(Integer.numberOfTrailingZeros(lanes)));
    }

    Value subgroupCount() {
        Value roundedUp = arith.addi(threadCount, constant(lanes - 1));
        return arith.shrui(roundedUp, constant(Integer.numberOfTrailingZeros(lanes)));
    }

    int mostSubgroups() {
        return (mostThreads() + lanes - 1) / lanes;
    }

    int mostLanes() {
        return Math.min(lanes, mostThreads());
    }

    /** The number of lanes that this thread's subgroup really has. */
    Value width() {
        if (knownSize != null && (mostThreads() % lanes == 0 || mostThreads() < lanes)) {
            return constant(mostLanes());
        }
        Value fromFirstLane = arith.subi(threadCount, arith.andi(thread, constant(-lanes)));
        return arith.minui(fromFirstLane, constant(lanes));
    }

    private int mostThreads() {
        return knownSize == null ? Kernels.MAX_BLOCK_THREADS : knownSize[0] * knownSize[1] * knownSize[2];
    }

    Value constant(int value) {
        return arith.constant(IntegerAttr.of(builder.types().i32(), value));
    }

    Value toIndex(Value word) {
        return arith.indexCastui(builder.types().index(), word);
    }

    private Value toWord(Value index) {
        return arith.indexCastui(builder.types().i32(), index);
    }
}
