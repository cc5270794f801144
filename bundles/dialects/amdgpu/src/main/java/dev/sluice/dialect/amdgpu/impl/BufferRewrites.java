package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.GatherToLdsOp;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.RawBufferAtomicCmpswapOp;
import dev.sluice.dialect.amdgpu.RawBufferLoadOp;
import dev.sluice.dialect.amdgpu.RawBufferWriteOp;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Simplifies the accesses to memory. */
final class BufferRewrites {
    private BufferRewrites() {}

    static boolean loadOutside(RawBufferLoadOp load, Rewriter rewriter) {
        return load.boundsCheck()
                && isOutside(load.memrefType(), load.indices(), load.indexOffset(), load.sgprOffset())
                && replaceWithZero(load.operation(), rewriter);
    }

    static boolean swapOutside(RawBufferAtomicCmpswapOp swap, Rewriter rewriter) {
        return swap.boundsCheck()
                && isOutside(swap.memrefType(), swap.indices(), swap.indexOffset(), swap.sgprOffset())
                && replaceWithZero(swap.operation(), rewriter);
    }

    static boolean writeOutside(RawBufferWriteOp write, Rewriter rewriter) {
        if (!write.boundsCheck()
                || !isOutside(write.memrefType(), write.indices(), write.indexOffset(), write.sgprOffset())) {
            return false;
        }
        rewriter.erase(write.operation());
        return true;
    }

    /** Whether the position is constant and lies beyond everything that the memref's layout reaches. */
    private static boolean isOutside(
            MemRefType memref, List<Value> indices, @Nullable Integer indexOffset, @Nullable Value sgprOffset) {
        StridedLayoutAttr layout = memref.stridedLayout();
        if (layout == null || !memref.hasStaticShape()) {
            return false;
        }
        long position = indexOffset == null ? 0 : Integer.toUnsignedLong(indexOffset);
        if (sgprOffset != null) {
            IntegerAttr offset = sgprOffset.constantInteger();
            if (offset == null) {
                return false;
            }
            position += offset.unsignedValue();
        }
        long extent = 1;
        for (int dim = 0; dim < memref.rank(); dim++) {
            IntegerAttr index = indices.get(dim).constantInteger();
            long stride = layout.stride(dim);
            if (index == null || stride < 0 || stride > Integer.MAX_VALUE || position < 0) {
                return false;
            }
            position += index.unsignedValue() * stride;
            extent = Math.max(extent, memref.dim(dim) * stride);
        }
        // A position that does not fit in 32 bits may wrap back into the buffer.
        return position >= extent && position >>> Integer.SIZE == 0;
    }

    private static boolean replaceWithZero(Operation op, Rewriter rewriter) {
        Type type = op.result().type();
        if (Numbers.bits(type) == 0) {
            return false;
        }
        Type element = type.elementOrSelf();
        Attribute zero = element instanceof FloatType floats
                ? FloatAttr.ofBits(floats, BigInteger.ZERO)
                : IntegerAttr.of(element, 0);
        rewriter.replace(
                op,
                new ArithBuilder(rewriter)
                        .constant(type instanceof VectorType vector ? DenseElementsAttr.splat(vector, zero) : zero));
        return true;
    }

    static boolean gatherThroughCasts(GatherToLdsOp gather, Rewriter rewriter) {
        Operation op = gather.operation();
        Value source = beforeCast(gather.src());
        Value target = beforeCast(gather.dst());
        if (source == gather.src() && target == gather.dst()) {
            return false;
        }
        rewriter.setOperand(op, op.operandGroupStart(GatherToLdsOp.SRC_GROUP), source);
        rewriter.setOperand(op, op.operandGroupStart(GatherToLdsOp.DST_GROUP), target);
        return true;
    }

    private static Value beforeCast(Value memref) {
        Operation cast = memref.definedBy(MemrefOps.CAST);
        return cast != null && cast.operand(0).type() instanceof MemRefType origin && Buffers.hasContiguousRows(origin)
                ? cast.operand(0)
                : memref;
    }
}
