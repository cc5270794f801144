package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.ExtractStridedMetadataOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.ReinterpretCastOp;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import org.jspecify.annotations.Nullable;

/** {@code memref.reinterpret_cast}. */
final class Reinterpretations {
    private Reinterpretations() {}

    static void verify(ReinterpretCastOp op) {
        MemRefType result = (MemRefType) op.result().type();
        MixedIndices.verify(op.operation(), "offsets", 1, op.staticOffsets(), op.offsets());
        MixedIndices.verify(op.operation(), "sizes", result.rank(), op.staticSizes(), op.sizes());
        MixedIndices.verify(op.operation(), "strides", result.rank(), op.staticStrides(), op.strides());
        Slice slice = Slice.of(op);
        SubViews.requireNonNegative(op, slice);
        TypeChecks.requireSameElement(op, op.source().type(), result);
        TypeChecks.requireSameSpace(op, op.source().type(), result);
        StridedLayoutAttr layout = ViewTypes.layoutOf(result);
        requireStated(op, "offset", layout.offset(), slice.offsets().get(0));
        for (int dim = 0; dim < result.rank(); dim++) {
            requireStated(op, "size", result.dim(dim), slice.sizes().get(dim));
            requireStated(op, "stride", layout.stride(dim), slice.strides().get(dim));
        }
    }

    private static void requireStated(ReinterpretCastOp op, String what, long inType, MixedIndex given) {
        if (inType != ShapedType.DYNAMIC && inType != given.number()) {
            throw op.error("is given " + (given.isStatic() ? "the " + what + " " + given.number() : "a dynamic " + what)
                    + " where its result type has " + inType);
        }
    }

    static @Nullable Foldable fold(ReinterpretCastOp op) {
        Operation maker = op.source().definingOp();
        if (maker != null && isTransparent(maker)) {
            return Casts.replaceOperand(op, 0, maker.operand(0));
        }
        MemRefType type = (MemRefType) op.result().type();
        return op.source().type() == type && isFullyStatic(type) ? op.source() : null;
    }

    private static boolean isTransparent(Operation maker) {
        return maker.is(MemrefOps.REINTERPRET_CAST)
                || maker.is(MemrefOps.CAST)
                || (maker.is(MemrefOps.SUBVIEW)
                        && SubViews.allAre(Slice.of(SubViewOp.cast(maker)).offsets(), 0));
    }

    private static boolean isFullyStatic(MemRefType type) {
        StridedLayoutAttr layout = ViewTypes.layoutOf(type);
        boolean known = type.hasStaticShape() && layout.offset() != ShapedType.DYNAMIC;
        for (int dim = 0; known && dim < type.rank(); dim++) {
            known = layout.stride(dim) != ShapedType.DYNAMIC;
        }
        return known;
    }

    /** Goes back to the memref that was taken apart, which is the answer itself if the parts are unchanged. */
    static boolean bypassMetadata(ReinterpretCastOp op, Rewriter rewriter) {
        ExtractStridedMetadataOp parts = ExtractStridedMetadataOp.match(op.source());
        if (parts == null) {
            return false;
        }
        if (Slice.of(op).folded().sameAs(Slice.of(parts))) {
            return Casts.replaceThroughCast(op.operation(), parts.source(), rewriter);
        }
        rewriter.setOperand(op.operation(), 0, parts.source());
        return true;
    }

    static boolean useConstants(ReinterpretCastOp op, Rewriter rewriter) {
        Slice slice = Slice.of(op);
        Slice folded = slice.folded();
        if (folded.sameAs(slice)) {
            return false;
        }
        MemRefType old = (MemRefType) op.result().type();
        StridedLayoutAttr layout = StridedLayoutAttr.of(
                op.context(), folded.offsets().get(0).number(), MixedIndices.numbers(folded.strides()));
        MemRefType type = MemRefType.of(old.element(), MixedIndices.numbers(folded.sizes()), layout, old.memorySpace());
        return Casts.replaceThroughCast(op.operation(), folded.reinterpretCast(rewriter, type, op.source()), rewriter);
    }
}
