package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.BulkLoadOp;
import dev.sluice.dialect.nvvm.BulkStoreOp;
import dev.sluice.dialect.nvvm.MbarrierArrivalOp;
import dev.sluice.dialect.nvvm.MbarrierTestWaitOp;
import dev.sluice.dialect.nvvm.Mbarriers;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.dialect.nvvm.Tcgen05MmaOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaSpOp;
import dev.sluice.dialect.nvvm.TensorLoadOp;
import dev.sluice.ir.Value;
import org.jspecify.annotations.Nullable;

/** What barriers, copies and {@code tcgen05} products need of a chip, where that depends on their operands. */
final class AsyncFeatures {
    private AsyncFeatures() {}

    static @Nullable String arrival(MbarrierArrivalOp op) {
        return Mbarriers.isPlainArrival(op) ? null : "sm90 & ptx80";
    }

    static @Nullable String test(MbarrierTestWaitOp op) {
        return op.stateOrPhase().type().isInteger(32) ? "ptx71" : null;
    }

    static @Nullable String bulkLoad(BulkLoadOp op) {
        return Pointers.isShared(op.dstMem()) ? "ptx86" : null;
    }

    static @Nullable String bulkStore(BulkStoreOp op) {
        return op.byteMask() != null ? "sm100" : null;
    }

    static @Nullable String tensorLoad(TensorLoadOp op) {
        if (op.group() != null) {
            return "tcgen05";
        }
        return switch (op.mode()) {
            case TILE, IM2COL -> op.isCTAOnly() ? "ptx86" : null;
            case IM2COL_W, TILE_GATHER4 -> op.isCTAOnly() ? "sm100" : "tcgen05";
            case IM2COL_W_128 -> "tcgen05";
        };
    }

    static @Nullable String product(Tcgen05MmaOp op) {
        return scaling(op.scaleInputD());
    }

    static @Nullable String sparseProduct(Tcgen05MmaSpOp op) {
        return scaling(op.scaleInputD());
    }

    private static @Nullable String scaling(@Nullable Value scale) {
        return scale != null ? "sm100f" : null;
    }
}
