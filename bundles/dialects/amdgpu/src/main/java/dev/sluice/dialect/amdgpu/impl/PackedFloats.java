package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.ScaledExtPackedMatrixOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.Type;

/** Verifies the widening of a matrix of narrow floats. */
final class PackedFloats {
    private PackedFloats() {}

    static void verifyMatrix(ScaledExtPackedMatrixOp matrix) {
        Operation op = matrix.operation();
        Choices.require(op, "blockSize", matrix.blockSize(), 16, 32);
        Choices.require(op, "firstScaleLane", matrix.firstScaleLane(), 0, 16);
        Type source = matrix.source().type();
        if (Numbers.count(source) != Numbers.count(matrix.res().type())) {
            throw op.error("needs a result as long as " + source + ", but has "
                    + matrix.res().type());
        }
        boolean smallBlocks = matrix.blockSize() == 16;
        if (source.elementOrSelf().width() != Byte.SIZE) {
            Choices.require(op, "firstScaleByte", matrix.firstScaleByte(), 0, smallBlocks ? 1 : 2);
        } else if (smallBlocks) {
            Choices.require(op, "firstScaleByte", matrix.firstScaleByte(), matrix.firstScaleLane() == 0 ? 0 : 2);
        }
    }
}
