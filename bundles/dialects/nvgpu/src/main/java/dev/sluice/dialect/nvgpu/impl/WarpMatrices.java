package dev.sluice.dialect.nvgpu.impl;

import dev.sluice.dialect.nvgpu.LdMatrixOp;
import dev.sluice.dialect.nvgpu.MmaSizes;
import dev.sluice.dialect.nvgpu.MmaSparseSyncOp;
import dev.sluice.dialect.nvgpu.MmaSyncOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** The types of the fragments that a warp loads and multiplies. */
final class WarpMatrices {
    private static final int REGISTER_BITS = 32;

    /** The hardware works on tiles with this many rows. */
    private static final int TILE_ROWS = 8;

    /** Four threads share each row of a tile. */
    private static final int THREADS_PER_ROW = 4;

    /** A thread has this many sums of each tile. */
    private static final int SUMS_PER_TILE = 2;

    private WarpMatrices() {}

    static void inferLoad(OpDraft draft) {
        if (draft.operandCount() == 0
                || !(draft.operandAt(0).type() instanceof MemRefType source)
                || !(draft.slot(LdMatrixOp.NUM_TILES_SLOT) instanceof IntegerAttr tiles)) {
            throw draft.error("needs a memref and the attribute numTiles");
        }
        Type element = source.element();
        if (!Elements.isNumber(element) || REGISTER_BITS % element.width() != 0) {
            throw draft.error("needs integers or floats that fill a 32-bit register exactly, not " + element);
        }
        if (tiles.value() != 1 && tiles.value() != 2 && tiles.value() != 4) {
            throw draft.error("loads 1, 2 or 4 tiles, not " + tiles.value());
        }
        draft.result(VectorType.of(element, tiles.value(), REGISTER_BITS / element.width()));
    }

    static void verifyLoad(LdMatrixOp op) {
        MemRefType source = op.srcMemrefType();
        if (op.indices().size() != source.rank()) {
            throw op.error("needs " + source.rank() + " indices, but has "
                    + op.indices().size());
        }
        if (op.transpose() && source.element().width() != 16) {
            throw op.error("can transpose only 16-bit elements, not " + source.element());
        }
    }

    static void verifyDense(MmaSyncOp op) {
        verifyProduct(op.operation(), op.mmaShape(), op.tf32Enabled(), false);
    }

    static void verifySparse(MmaSparseSyncOp op) {
        verifyProduct(op.operation(), op.mmaShape(), op.tf32Enabled(), true);
    }

    private static void verifyProduct(Operation op, List<Long> mmaShape, boolean tf32, boolean sparse) {
        if (mmaShape.size() != 3) {
            throw op.error("needs three sizes in mmaShape, [m, n, k], but has " + mmaShape.size());
        }
        Type element = op.operand(0).type().elementOrSelf();
        verifyFactors(op, element, tf32, sparse);
        MmaSizes sizes = MmaSizes.of(mmaShape);
        int perRegister = Math.max(1, REGISTER_BITS / element.width());
        int tileDepth = THREADS_PER_ROW * perRegister;
        int step = sparse ? 2 * tileDepth : tileDepth;
        if (!isMultiple(sizes.m(), TILE_ROWS) || !isMultiple(sizes.n(), TILE_ROWS) || !isMultiple(sizes.k(), step)) {
            throw op.error("needs m and n to be multiples of " + TILE_ROWS + ", and k of " + step + " for " + element
                    + ", but has " + sizes);
        }
        long rows = sizes.m() / TILE_ROWS;
        long columns = sizes.n() / TILE_ROWS;
        verifyFragment(op, 0, sizes, rows * (sizes.k() / step), perRegister);
        verifyFragment(op, 1, sizes, columns * (sizes.k() / tileDepth), perRegister);
        verifyFragment(op, 2, sizes, rows * columns, SUMS_PER_TILE);
    }

    private static boolean isMultiple(long size, int unit) {
        return size > 0 && size % unit == 0;
    }

    private static void verifyFactors(Operation op, Type element, boolean tf32, boolean sparse) {
        Type other = op.operand(1).type().elementOrSelf();
        if (other != element) {
            throw op.error("needs the same elements in A and B, but has " + element + " and " + other);
        }
        boolean allowed = element instanceof IntegerType
                ? element.width() == 4 || element.width() == 8
                : Elements.is(element, FloatFormat.F16)
                        || Elements.is(element, FloatFormat.BF16)
                        || Elements.is(element, FloatFormat.F32)
                        || (!sparse && Elements.is(element, FloatFormat.F64));
        if (!allowed) {
            throw op.error("multiplies i4, i8, f16, bf16" + (sparse ? " or f32" : ", f32 or f64") + ", not " + element);
        }
        if (tf32 && !Elements.is(element, FloatFormat.F32)) {
            throw op.error("can have tf32Enabled only with factors of f32, not " + element);
        }
    }

    private static void verifyFragment(Operation op, int operand, MmaSizes sizes, long rows, long columns) {
        VectorType type = (VectorType) op.operand(operand).type();
        if (type.dim(0) != rows || type.dim(1) != columns || type.isScalable()) {
            throw op.error("needs " + rows + "x" + columns + " elements of " + "ABC".charAt(operand)
                    + " in each thread for " + sizes + ", but has " + type);
        }
    }

    /** Turing has only m16n8k8 for f16, and the products of integers that have 8 rows. */
    static String feature(MmaSyncOp op) {
        Type element = op.matrixAType().element();
        MmaSizes sizes = MmaSizes.of(op.mmaShape());
        boolean turing = Elements.is(element, FloatFormat.F16)
                ? sizes.k() == 8
                : element instanceof IntegerType && sizes.m() == 8;
        if (turing) {
            return "sm75";
        }
        return Elements.is(element, FloatFormat.F64) && sizes.m() > 8 ? "sm90" : "sm80";
    }
}
