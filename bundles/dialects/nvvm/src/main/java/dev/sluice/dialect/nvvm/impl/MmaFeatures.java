package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.MmaB1Op;
import dev.sluice.dialect.nvvm.MmaProduct;
import dev.sluice.dialect.nvvm.MmaSpSyncOp;
import dev.sluice.dialect.nvvm.MmaSyncOp;

/** The chips and versions of PTX that each form of {@code mma} needs. */
final class MmaFeatures {
    private MmaFeatures() {}

    static String dense(MmaSyncOp op) {
        MmaProduct product = MmaProduct.of(op.operation());
        boolean small = product.m() == 8;
        return switch (product.a()) {
            case F16 -> small ? "ptx64" : product.k() == 8 ? "sm75 & ptx65" : "sm80";
            case S8, U8, S4, U4 -> small ? "sm75 & ptx65" : "sm80";
            case B1 -> op.b1Op() == MmaB1Op.AND_POPC ? "sm80 & ptx71" : "sm80";
            default -> "sm80";
        };
    }

    static String sparse(MmaSpSyncOp op) {
        if (op.kind() != null) {
            return "sm120f";
        }
        String chips = MmaProduct.of(op.operation()).isOnNarrowFloats() ? "sm89 & ptx84" : "sm80";
        return op.orderedMetadata() ? chips + " & ptx85" : chips;
    }
}
