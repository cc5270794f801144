package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.nvvm.MmaIntOverflow;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.MmaShapeAttr;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.WgmmaMmaAsyncOp;
import dev.sluice.dialect.nvvm.WgmmaType;
import dev.sluice.ir.type.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shapes and types of a warpgroup's product. */
final class WgmmaChecks {
    private static final int WARPGROUP_SIZE = 4 * NvidiaChip.WARP_SIZE;

    private WgmmaChecks() {}

    static void verify(WgmmaMmaAsyncOp op) {
        verifyTypes(op);
        verifyShape(op);
        if (!canTranspose(op.typeA()) && (op.layoutA() != MmaLayout.ROW || op.layoutB() != MmaLayout.COL)) {
            throw op.error("needs A by rows and B by columns; only f16 and bf16 can be transposed");
        }
        if (op.satfinite() == MmaIntOverflow.SATFINITE && op.typeD() != WgmmaType.S32) {
            throw op.error("can have 'satfinite' only for a sum in s32");
        }
        List<Type> registers = StructType.cast(op.inouts().type()).body();
        int count = op.shape().m() * op.shape().n() / WARPGROUP_SIZE / (op.typeD() == WgmmaType.F16 ? 2 : 1);
        if (registers.size() != count || Collections.frequency(registers, registers.get(0)) != count) {
            throw op.error("needs a struct of " + count + " registers of one type, but has "
                    + op.inouts().type());
        }
    }

    static boolean canTranspose(WgmmaType type) {
        return type == WgmmaType.F16 || type == WgmmaType.BF16;
    }

    static @Nullable String feature(WgmmaMmaAsyncOp op) {
        return op.typeD() == WgmmaType.S32 && op.typeA() != op.typeB() ? "ptx84" : null;
    }

    private static void verifyTypes(WgmmaMmaAsyncOp op) {
        WgmmaType b = op.typeB();
        WgmmaType sum = op.typeD();
        boolean sumsFloats = sum == WgmmaType.F32 || sum == WgmmaType.F16;
        boolean exists =
                switch (op.typeA()) {
                    case F16 -> b == WgmmaType.F16 && sumsFloats;
                    case BF16, TF32 -> b == op.typeA() && sum == WgmmaType.F32;
                    case E4M3, E5M2 -> (b == WgmmaType.E4M3 || b == WgmmaType.E5M2) && sumsFloats;
                    case S8, U8 -> (b == WgmmaType.S8 || b == WgmmaType.U8) && sum == WgmmaType.S32;
                    case B1 -> b == WgmmaType.B1 && sum == WgmmaType.S32;
                    case F32, S32 -> false;
                };
        if (!exists) {
            throw op.error(
                    "cannot sum products of " + op.typeA().keyword() + " and " + b.keyword() + " in " + sum.keyword());
        }
    }

    private static void verifyShape(WgmmaMmaAsyncOp op) {
        int depth =
                switch (op.typeA()) {
                    case TF32 -> 8;
                    case F16, BF16 -> 16;
                    case B1 -> 256;
                    default -> 32;
                };
        MmaShapeAttr shape = op.shape();
        if (shape.m() != 64 || shape.k() != depth) {
            throw op.error(
                    "needs m = 64 and k = " + depth + " for " + op.typeA().keyword());
        }
        int step = op.typeD() == WgmmaType.S32 && shape.n() > 32 ? 16 : 8;
        if (shape.n() < 8 || shape.n() > 256 || shape.n() % step != 0) {
            throw op.error("needs n to be a multiple of " + step + " from 8 to 256, but it is " + shape.n());
        }
    }
}
