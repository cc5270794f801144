package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.ScaledMfmaOp;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** Spares a scaled MFMA the moving of single bytes. */
final class PackedScales {
    private static final int WORD = 4;

    private PackedScales() {}

    /** A scale that was picked out of a longer vector is read from the word of that vector that holds it. */
    static boolean readInPlace(ScaledMfmaOp mfma, Rewriter rewriter) {
        Operation op = mfma.operation();
        return readInPlace(op, ScaledMfmaOp.SCALES_A_GROUP, mfma.scalesIdxA(), ScaledMfmaOp.SCALES_IDX_A_SLOT, rewriter)
                || readInPlace(
                        op, ScaledMfmaOp.SCALES_B_GROUP, mfma.scalesIdxB(), ScaledMfmaOp.SCALES_IDX_B_SLOT, rewriter);
    }

    private static boolean readInPlace(Operation op, int operand, int index, int indexSlot, Rewriter rewriter) {
        InsertOp insert = InsertOp.match(op.operand(operand));
        ExtractOp extract = insert == null ? null : ExtractOp.match(insert.valueToStore());
        if (insert == null
                || extract == null
                || extract.result().type() instanceof VectorType
                || flatPosition(insert.dest(), insert.staticPosition()) != index) {
            return false;
        }
        VectorType scales = (VectorType) extract.source().type();
        long position = flatPosition(extract.source(), extract.staticPosition());
        if (position < 0 || scales.isScalable() || scales.elementCount() <= WORD) {
            return false;
        }
        long start = Math.min(position - position % WORD, scales.elementCount() - WORD);
        VectorBuilder vector = new VectorBuilder(rewriter);
        Value flat = vector.shapeCast(scales.withShape(scales.elementCount()), extract.source());
        op.setSlot(indexSlot, IntegerAttr.of(rewriter.types().i32(), position - start));
        rewriter.setOperand(
                op, operand, vector.extractStridedSlice(flat, List.of(start), List.of((long) WORD), List.of(1L)));
        return true;
    }

    /** Negative unless the position is static. */
    private static long flatPosition(Value vector, long[] position) {
        long flat = 0;
        for (int dim = 0; dim < position.length; dim++) {
            if (position[dim] < 0) {
                return -1;
            }
            flat = flat * ((VectorType) vector.type()).dim(dim) + position[dim];
        }
        return flat;
    }
}
