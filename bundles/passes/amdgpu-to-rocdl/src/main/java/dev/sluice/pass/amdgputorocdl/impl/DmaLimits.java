package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.DmaTile;
import dev.sluice.dialect.amdgpu.DmaTile.Extent;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import org.jspecify.annotations.Nullable;

/** Finds what a descriptor's fields cannot hold, and would pass on to their neighbours or lose. */
final class DmaLimits {
    private static final long MAX_SIZE = 0xFFFF_FFFFL;
    private static final long MAX_STRIDE = (1L << DmaEncoder.STRIDE_BITS) - 1;
    private static final long MAX_TILE_SIZE = 0xFFFF;
    private static final int MAX_PAD_AMOUNT = 128;
    private static final int MAX_PAD_INTERVAL = 256;
    private static final int MAX_ITERATIONS = 256;
    private static final int MAX_ITERATED_RANK = 3;

    private DmaLimits() {}

    /** Throws an error at the operation. Of the values, only constants can be checked. */
    static void check(DmaTile tile) {
        checkList(tile, Extent.GLOBAL_SIZES, MAX_SIZE);
        checkList(tile, Extent.GLOBAL_STRIDES, MAX_STRIDE);
        checkList(tile, Extent.SHARED_SIZES, MAX_TILE_SIZE);
        Operation op = tile.operation();
        checkValue(op, "an amount of padding", tile.padAmount(), 1, MAX_PAD_AMOUNT);
        checkValue(op, "an interval of padding", tile.padInterval(), 2, MAX_PAD_INTERVAL);
        checkValue(op, "a count of iterations", tile.iterationCount(), 1, MAX_ITERATIONS);
        IntegerAttr interval = constant(tile.padInterval());
        if (interval != null && Long.bitCount(interval.value()) != 1) {
            throw op.error("needs a power of two as its interval of padding, but has " + interval.value());
        }
        if (tile.iterationCount() != null && (tile.rank() > MAX_ITERATED_RANK || tile.rowIndices() != null)) {
            throw op.error("can iterate only with at most " + MAX_ITERATED_RANK + " dimensions and no row indices");
        }
    }

    private static void checkList(DmaTile tile, Extent extent, long most) {
        for (MixedIndex index : tile.get(extent)) {
            MixedIndex known = index.folded();
            if (known.isStatic()) {
                checkRange(tile.operation(), extent.description(), known.number(), 0, most);
            }
        }
    }

    private static void checkValue(Operation op, String what, @Nullable Value value, long least, long most) {
        IntegerAttr known = constant(value);
        if (known != null) {
            checkRange(op, what, known.value(), least, most);
        }
    }

    private static void checkRange(Operation op, String what, long number, long least, long most) {
        if (number < least || number > most) {
            throw op.error("needs " + what + " from " + least + " to " + most + ", but has " + number);
        }
    }

    private static @Nullable IntegerAttr constant(@Nullable Value value) {
        return value == null ? null : value.constantInteger();
    }
}
