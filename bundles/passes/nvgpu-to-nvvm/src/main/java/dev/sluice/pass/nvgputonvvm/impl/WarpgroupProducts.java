package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.nvgpu.WarpgroupAccumulatorType;
import dev.sluice.dialect.nvgpu.WarpgroupMatrixDescriptorType;
import dev.sluice.dialect.nvgpu.WarpgroupMmaOp;
import dev.sluice.dialect.nvvm.MmaIntOverflow;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.MmaShapeAttr;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.dialect.nvvm.WgmmaScaleIn;
import dev.sluice.dialect.nvvm.WgmmaScaleOut;
import dev.sluice.dialect.nvvm.WgmmaType;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;

/** Lowers {@code nvgpu.warpgroup.mma} to one instruction for each band of 64 rows and each 32 bytes along K. */
final class WarpgroupProducts {
    private static final int STEP_BYTES = 32;

    private final Conversion conversion;
    private final WarpgroupMmaOp op;
    private final MemRefType a;
    private final MemRefType b;

    /** How many elements along K one instruction takes. */
    private final int depth;

    private WarpgroupProducts(WarpgroupMmaOp op, Conversion conversion) {
        this.conversion = conversion;
        this.op = op;
        this.a = WarpgroupMatrixDescriptorType.cast(op.descriptorA().type()).tensor();
        this.b = WarpgroupMatrixDescriptorType.cast(op.descriptorB().type()).tensor();
        int elementBytes = typeOf(a.element()) == WgmmaType.TF32
                ? Float.BYTES
                : a.element().width() / Byte.SIZE;
        this.depth = STEP_BYTES / elementBytes;
    }

    static boolean multiply(WarpgroupMmaOp op, Conversion conversion) {
        return new WarpgroupProducts(op, conversion).lower();
    }

    private boolean lower() {
        if (a.isDynamicDim(1) || a.dim(1) % depth != 0) {
            return conversion.decline("K must be a static multiple of " + depth + " for " + a.element());
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        NvvmBuilder nvvm = new NvvmBuilder(conversion);
        Value before = conversion.converted(op.matrixC());
        nvvm.wgmmaFenceAligned();
        Value after = llvm.mlirPoison(before.type());
        for (long band = 0; band < a.dim(0) / Accumulators.BAND_ROWS; band++) {
            Value sums = llvm.extractvalue(before, new long[] {band});
            for (long step = 0; step < a.dim(1) / depth; step++) {
                sums = instruction(sums, band * Accumulators.BAND_ROWS, step);
            }
            after = llvm.insertvalue(after, sums, new long[] {band});
        }
        nvvm.wgmmaCommitGroupSyncAligned();
        nvvm.wgmmaWaitGroupSyncAligned(op.waitGroup());
        conversion.replace(op.operation(), after);
        return true;
    }

    private Value instruction(Value sums, long row, long step) {
        Type sum =
                WarpgroupAccumulatorType.cast(op.matrixC().type()).fragmented().element();
        return new NvvmBuilder(conversion)
                .wgmmaMmaAsync(
                        sums,
                        part(op.descriptorA(), a.dim(0), op.transposeA(), row, step),
                        part(op.descriptorB(), b.dim(1), op.transposeB(), 0, step),
                        MmaShapeAttr.of(conversion.context(), Accumulators.BAND_ROWS, (int) b.dim(1), depth),
                        typeOf(a.element()),
                        typeOf(b.element()),
                        typeOf(sum),
                        WgmmaScaleOut.ONE,
                        WgmmaScaleIn.ONE,
                        WgmmaScaleIn.ONE,
                        op.transposeA() ? MmaLayout.COL : MmaLayout.ROW,
                        op.transposeB() ? MmaLayout.ROW : MmaLayout.COL,
                        MmaIntOverflow.WRAPPED);
    }

    /**
     * The part of a factor that one instruction reads. {@code extent} and {@code start} are along M or N. A tile has
     * a row for each place along that dimension, or along K if the factor is transposed.
     */
    private Value part(Value descriptor, long extent, boolean transposed, long start, long step) {
        int rowBytes = MatrixDescriptors.ROW_BYTES;
        long bytes;
        if (transposed) {
            bytes = (start / Accumulators.BAND_ROWS * a.dim(1) + step * depth) * rowBytes;
        } else {
            long along = step * STEP_BYTES;
            bytes = (along / rowBytes * extent + start) * rowBytes + along % rowBytes;
        }
        return MatrixDescriptors.advance(conversion, conversion.converted(descriptor), bytes);
    }

    private static WgmmaType typeOf(Type element) {
        return switch (((FloatType) element).format()) {
            case F16 -> WgmmaType.F16;
            case BF16 -> WgmmaType.BF16;
            case TF32 -> WgmmaType.TF32;
            case F8E4M3FN -> WgmmaType.E4M3;
            case F8E5M2 -> WgmmaType.E5M2;
            default -> WgmmaType.F32;
        };
    }
}
