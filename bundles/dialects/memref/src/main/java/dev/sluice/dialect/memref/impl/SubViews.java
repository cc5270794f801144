package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code memref.subview}. */
final class SubViews {
    private SubViews() {}

    /** Checks the lists, and gives the type that keeps every dimension. */
    static MemRefType fullType(SubViewOp op) {
        MemRefType source = (MemRefType) op.source().type();
        MixedIndices.verify(op.operation(), "offsets", source.rank(), op.staticOffsets(), op.offsets());
        MixedIndices.verify(op.operation(), "sizes", source.rank(), op.staticSizes(), op.sizes());
        MixedIndices.verify(op.operation(), "strides", source.rank(), op.staticStrides(), op.strides());
        Slice slice = Slice.of(op);
        requireNonNegative(op, slice);
        return ViewTypes.subview(source, slice);
    }

    static void verify(SubViewOp op) {
        MemRefType source = (MemRefType) op.source().type();
        MemRefType result = (MemRefType) op.result().type();
        MemRefType full = fullType(op);
        TypeChecks.requireSameElement(op, source, result);
        TypeChecks.requireSameSpace(op, source, result);
        if (ViewTypes.layoutOf(full).offset() != ViewTypes.layoutOf(result).offset()
                || ViewTypes.keptDims(full, result) == null) {
            throw op.error("must give " + full + ", or that less some dimensions of size 1, but gives " + result);
        }
        int outside = dimOutOfBounds(source, Slice.of(op));
        if (outside >= 0) {
            throw op.error("reaches outside dimension " + outside + " of " + source);
        }
    }

    static void requireNonNegative(OpView op, Slice slice) {
        requireNonNegative(op, "offset", slice.offsets());
        requireNonNegative(op, "size", slice.sizes());
    }

    private static void requireNonNegative(OpView op, String what, List<MixedIndex> indices) {
        for (MixedIndex index : indices) {
            if (index.isStatic() && index.number() < 0) {
                throw op.error("cannot have the negative " + what + " " + index.number());
            }
        }
    }

    /** The first dimension in which the numbers show that the slice leaves the source, or -1. */
    static int dimOutOfBounds(MemRefType source, Slice slice) {
        for (int dim = 0; dim < source.rank(); dim++) {
            MixedIndex offset = slice.offsets().get(dim);
            MixedIndex size = slice.sizes().get(dim);
            MixedIndex stride = slice.strides().get(dim);
            if (source.isDynamicDim(dim) || !offset.isStatic()) {
                continue;
            }
            boolean stepsKnown = size.isStatic() && stride.isStatic();
            long last = offset.number() + (stepsKnown ? (size.number() - 1) * stride.number() : 0);
            if (Math.max(offset.number(), last) >= source.dim(dim)) {
                return dim;
            }
        }
        return -1;
    }

    static @Nullable Foldable fold(SubViewOp op) {
        if (op.source().type() != op.result().type()) {
            return null;
        }
        Slice slice = Slice.of(op);
        SubViewOp earlier = SubViewOp.match(op.source());
        boolean sameSizes = earlier != null && Slice.of(earlier).sizes().equals(slice.sizes());
        return startsAtOriginWithUnitSteps(slice) && (sameSizes || hasSourceSizes(op, slice)) ? op.source() : null;
    }

    static boolean replaceWhole(SubViewOp op, Rewriter rewriter) {
        Slice slice = Slice.of(op);
        return ((MemRefType) op.result().type()).rank() == slice.sizes().size()
                && startsAtOriginWithUnitSteps(slice)
                && hasSourceSizes(op, slice)
                && Casts.replaceThroughCast(op.operation(), op.source(), rewriter);
    }

    private static boolean startsAtOriginWithUnitSteps(Slice slice) {
        return allAre(slice.offsets(), 0) && allAre(slice.strides(), 1);
    }

    static boolean allAre(List<MixedIndex> indices, long number) {
        for (MixedIndex index : indices) {
            if (index.folded().number() != number) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasSourceSizes(SubViewOp op, Slice slice) {
        MemRefType source = (MemRefType) op.source().type();
        return source.hasStaticShape() && Arrays.equals(source.shape(), MixedIndices.numbers(slice.sizes()));
    }

    static boolean useConstants(SubViewOp op, Rewriter rewriter) {
        Slice slice = Slice.of(op);
        Slice folded = slice.folded();
        return !folded.sameAs(slice) && rebuild(op, op.source(), folded, rewriter);
    }

    static boolean bypassCast(SubViewOp op, Rewriter rewriter) {
        Value origin = Casts.preciseOrigin(op.source());
        return origin != op.source() && rebuild(op, origin, Slice.of(op), rewriter);
    }

    private static boolean rebuild(SubViewOp op, Value source, Slice slice, Rewriter rewriter) {
        MemRefType sourceType = (MemRefType) source.type();
        // Such a subview is fine while it never runs, but would not verify with its numbers in view.
        if (dimOutOfBounds(sourceType, slice) >= 0) {
            return false;
        }
        MemRefType type = ViewTypes.keeping(ViewTypes.subview(sourceType, slice), ViewTypes.keptDims(op));
        return Casts.replaceThroughCast(op.operation(), slice.subview(rewriter, type, source), rewriter);
    }
}
