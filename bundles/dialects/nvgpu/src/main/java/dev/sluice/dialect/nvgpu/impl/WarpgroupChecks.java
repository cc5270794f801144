package dev.sluice.dialect.nvgpu.impl;

import dev.sluice.dialect.nvgpu.WarpgroupAccumulatorType;
import dev.sluice.dialect.nvgpu.WarpgroupMatrixDescriptorType;
import dev.sluice.dialect.nvgpu.WarpgroupMmaInitAccumulatorOp;
import dev.sluice.dialect.nvgpu.WarpgroupMmaOp;
import dev.sluice.dialect.nvgpu.WarpgroupMmaStoreOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** Verifies the products of a warpgroup, and their accumulators. */
final class WarpgroupChecks {
    private static final int ROW_UNIT = 64;
    private static final int COLUMN_UNIT = 8;
    private static final int MAX_COLUMNS = 256;

    private WarpgroupChecks() {}

    static void verifyInit(WarpgroupMmaInitAccumulatorOp op) {
        VectorType sums = matrix(op.operation(), op.matrixC());
        Type element = sums.element();
        if (!isHalf(element) && !isByte(element) && !isSingle(element) && !Elements.is(element, FloatFormat.TF32)) {
            throw op.error("makes accumulators of floats with 8 to 32 bits, not of " + element);
        }
        if (sums.dim(0) % ROW_UNIT != 0) {
            throw op.error("needs a multiple of " + ROW_UNIT + " rows, not " + sums.dim(0));
        }
        verifyColumns(op.operation(), sums);
    }

    static void verifyProduct(WarpgroupMmaOp op) {
        if (op.transposeA() && !op.transposeB()) {
            throw op.error("supports transposeA only together with transposeB");
        }
        MemRefType a =
                WarpgroupMatrixDescriptorType.cast(op.descriptorA().type()).tensor();
        MemRefType b =
                WarpgroupMatrixDescriptorType.cast(op.descriptorB().type()).tensor();
        VectorType c = matrix(op.operation(), op.matrixC());
        if (a.rank() != 2 || b.rank() != 2 || a.dim(1) != b.dim(0) || a.dim(0) != c.dim(0) || b.dim(1) != c.dim(1)) {
            throw op.error(
                    "needs A to be M x K, B to be K x N and C to be M x N, but has " + a + ", " + b + " and " + c);
        }
        if (!canMultiply(a.element(), b.element(), c.element())) {
            throw op.error("cannot add products of " + a.element() + " and " + b.element() + " to " + c.element()
                    + "; it adds f16 to f16, and f16, bf16, tf32 or 8-bit floats to f32");
        }
        verifyColumns(op.operation(), c);
    }

    static void verifyStore(WarpgroupMmaStoreOp op) {
        VectorType sums = matrix(op.operation(), op.matrixD());
        if (!isSingle(sums.element())) {
            throw op.error("stores only accumulators of f32, not of " + sums.element());
        }
        if (op.dstMemrefType().element() != sums.element()
                || !op.dstMemrefType().hasShapeOf(sums)) {
            throw op.error("needs a memref with the shape and elements of " + sums + ", not " + op.dstMemrefType());
        }
    }

    private static VectorType matrix(Operation op, Value accumulator) {
        VectorType sums = WarpgroupAccumulatorType.cast(accumulator.type()).fragmented();
        if (sums.rank() != 2 || sums.isScalable()) {
            throw op.error("needs an accumulator with two fixed dimensions, not " + sums);
        }
        return sums;
    }

    private static void verifyColumns(Operation op, VectorType sums) {
        if (sums.dim(1) % COLUMN_UNIT != 0 || sums.dim(1) > MAX_COLUMNS) {
            throw op.error(
                    "needs a multiple of " + COLUMN_UNIT + " columns, up to " + MAX_COLUMNS + ", not " + sums.dim(1));
        }
    }

    private static boolean canMultiply(Type a, Type b, Type sum) {
        if (isHalf(a)) {
            return a == b && (isSingle(sum) || (sum == a && Elements.is(sum, FloatFormat.F16)));
        }
        return isSingle(sum) && (Elements.is(a, FloatFormat.TF32) ? a == b : isByte(a) && isByte(b));
    }

    private static boolean isSingle(Type element) {
        return Elements.is(element, FloatFormat.F32);
    }

    private static boolean isHalf(Type element) {
        return Elements.is(element, FloatFormat.F16) || Elements.is(element, FloatFormat.BF16);
    }

    private static boolean isByte(Type element) {
        return Elements.is(element, FloatFormat.F8E5M2) || Elements.is(element, FloatFormat.F8E4M3FN);
    }
}
