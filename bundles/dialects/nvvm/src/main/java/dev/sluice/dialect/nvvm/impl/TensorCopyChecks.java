package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.dialect.nvvm.TensorLoadOp;
import dev.sluice.dialect.nvvm.TensorPrefetchOp;
import dev.sluice.dialect.nvvm.TensorReduceOp;
import dev.sluice.dialect.nvvm.TensorStoreOp;
import dev.sluice.dialect.nvvm.TmaLoadMode;
import dev.sluice.dialect.nvvm.TmaStoreMode;
import dev.sluice.ir.Operation;

/** How many coordinates and offsets each mode of a tensor copy takes, and which options go together. */
final class TensorCopyChecks {
    private static final int MAX_RANK = 5;

    private TensorCopyChecks() {}

    static void verifyLoad(TensorLoadOp load) {
        checkRead(
                load.operation(),
                load.mode(),
                load.coordinates().size(),
                load.im2colOffsets().size());
        if (load.predicate() != null) {
            if (load.isCTAOnly() || (load.mode() != TmaLoadMode.TILE && load.mode() != TmaLoadMode.IM2COL)) {
                throw load.error("takes a predicate only in the modes 'tile' and 'im2col', and without 'isCTAOnly'");
            }
            return;
        }
        if (load.isCTAOnly() != Pointers.isShared(load.dstMem())) {
            throw load.error("needs a destination of !llvm.ptr<3> with 'isCTAOnly', and of !llvm.ptr<7> without");
        }
        if (load.isCTAOnly() && (load.multicastMask() != null || load.group() != null)) {
            throw load.error("takes neither a multicast mask nor a 'group' with 'isCTAOnly'");
        }
    }

    static void verifyPrefetch(TensorPrefetchOp prefetch) {
        checkRead(
                prefetch.operation(),
                prefetch.mode(),
                prefetch.coordinates().size(),
                prefetch.im2colOffsets().size());
    }

    static void verifyStore(TensorStoreOp store) {
        checkWrite(store.operation(), store.mode(), store.coordinates().size());
        if (store.predicate() != null && (store.mode() != TmaStoreMode.TILE || store.l2CacheHint() != null)) {
            throw store.error("takes a predicate only in the mode 'tile', and without a cache hint");
        }
    }

    static void verifyReduce(TensorReduceOp reduce) {
        if (reduce.mode() == TmaStoreMode.TILE_SCATTER4) {
            throw reduce.error("has no mode 'tile_scatter4'; use 'tile' or 'im2col'");
        }
        checkWrite(reduce.operation(), reduce.mode(), reduce.coordinates().size());
    }

    private static void checkRead(Operation op, TmaLoadMode mode, int coordinates, int offsets) {
        int fewest =
                switch (mode) {
                    case TILE -> 1;
                    case IM2COL, IM2COL_W, IM2COL_W_128 -> 3;
                    case TILE_GATHER4 -> MAX_RANK;
                };
        checkCoordinates(op, mode.keyword(), coordinates, fewest);
        int expected =
                switch (mode) {
                    case TILE, TILE_GATHER4 -> 0;
                    case IM2COL -> coordinates - 2;
                    case IM2COL_W, IM2COL_W_128 -> 2;
                };
        if (offsets != expected) {
            throw op.error(
                    "needs " + expected + " im2col offsets in the mode '" + mode.keyword() + "', but has " + offsets);
        }
    }

    private static void checkWrite(Operation op, TmaStoreMode mode, int coordinates) {
        int fewest =
                switch (mode) {
                    case TILE -> 1;
                    case IM2COL -> 3;
                    case TILE_SCATTER4 -> MAX_RANK;
                };
        checkCoordinates(op, mode.keyword(), coordinates, fewest);
    }

    private static void checkCoordinates(Operation op, String mode, int count, int fewest) {
        if (count < fewest || count > MAX_RANK) {
            throw op.error("needs " + (fewest < MAX_RANK ? fewest + " to " : "") + MAX_RANK
                    + " coordinates in the mode '" + mode + "', but has " + count);
        }
    }
}
