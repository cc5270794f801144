package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Fragment;
import dev.sluice.dialect.nvvm.LdStMatrixEltType;
import dev.sluice.dialect.nvvm.LdStMatrixShapeAttr;
import dev.sluice.dialect.nvvm.LdmatrixOp;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.StmatrixOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.Objects;

/** The rules for {@code ldmatrix} and {@code stmatrix}. */
final class TileChecks {
    private TileChecks() {}

    static void inferLoad(OpDraft draft) {
        long matrices = ((IntegerAttr) Objects.requireNonNull(draft.slot(LdmatrixOp.NUM_SLOT))).value();
        if (!isCount(matrices)) {
            throw draft.error("loads 1, 2 or 4 matrices, but 'num' is " + matrices);
        }
        LdStMatrixShapeAttr shape = LdStMatrixShapeAttr.cast(Objects.requireNonNull(draft.slot(LdmatrixOp.SHAPE_SLOT)));
        Fragment registers = new Fragment(draft.context().types().i32(), (int) matrices * (is(shape, 16, 16) ? 2 : 1));
        draft.result(registers.count() == 1 ? registers.register() : registers.struct());
    }

    static void verifyLoad(LdmatrixOp op) {
        LdStMatrixEltType element = op.eltType();
        if (is(op.shape(), 8, 8)) {
            require(op.operation(), element == LdStMatrixEltType.B16, "8x8", "elements of b16");
        } else if (is(op.shape(), 8, 16)) {
            boolean padded = element == LdStMatrixEltType.PADDED_B6 || element == LdStMatrixEltType.PADDED_B4;
            require(op.operation(), padded, "8x16", "elements of b8x16.b6x16_p32 or b8x16.b4x16_p64");
            require(op.operation(), op.layout() == MmaLayout.ROW, "8x16", "the layout 'row'");
        } else if (is(op.shape(), 16, 16)) {
            require(op.operation(), element != LdStMatrixEltType.B16, "16x16", "elements that become bytes");
            require(op.operation(), op.layout() == MmaLayout.COL, "16x16", "the layout 'col'");
            require(op.operation(), op.num() <= 2, "16x16", "'num' to be 1 or 2");
        } else {
            throw op.error("needs a shape of 8x8, 8x16 or 16x16");
        }
    }

    static void verifyStore(StmatrixOp op) {
        if (!isCount(op.sources().size())) {
            throw op.error("stores 1, 2 or 4 matrices, but has " + op.sources().size());
        }
        if (is(op.shape(), 8, 8)) {
            require(op.operation(), op.eltType() == LdStMatrixEltType.B16, "8x8", "elements of b16");
        } else if (is(op.shape(), 16, 8)) {
            require(op.operation(), op.eltType() == LdStMatrixEltType.B8, "16x8", "elements of b8");
            require(op.operation(), op.layout() == MmaLayout.COL, "16x8", "the layout 'col'");
        } else {
            throw op.error("needs a shape of 8x8 or 16x8");
        }
    }

    private static boolean isCount(long matrices) {
        return matrices == 1 || matrices == 2 || matrices == 4;
    }

    private static boolean is(LdStMatrixShapeAttr shape, int rows, int columns) {
        return shape.m() == rows && shape.n() == columns;
    }

    private static void require(Operation op, boolean holds, String shape, String what) {
        if (!holds) {
            throw op.error("needs " + what + " for the shape " + shape);
        }
    }
}
