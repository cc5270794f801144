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
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** {@code memref.reinterpret_cast}. */
final class Reinterpretations {
    private Reinterpretations() {}

    static void verify(ReinterpretCastOp op) {
        MemRefType result = (MemRefType) op.result().type();
        Slice slice = verifiedSlice(op, result.rank());
        TypeChecks.requireSameElement(op, op.source().type(), result);
        TypeChecks.requireSameSpace(op, op.source().type(), result);
        StridedLayoutAttr layout = ViewTypes.layoutOf(result);
        requireStated(op, "offset", layout.offset(), slice.offsets().get(0));
        for (int dim = 0; dim < result.rank(); dim++) {
            requireStated(op, "size", result.dim(dim), slice.sizes().get(dim));
            requireStated(op, "stride", layout.stride(dim), slice.strides().get(dim));
        }
    }

    private static Slice verifiedSlice(ReinterpretCastOp op, int rank) {
        MixedIndices.verify(op.operation(), "offsets", 1, op.staticOffsets(), op.offsets());
        MixedIndices.verify(op.operation(), "sizes", rank, op.staticSizes(), op.sizes());
        MixedIndices.verify(op.operation(), "strides", rank, op.staticStrides(), op.strides());
        Slice slice = Slice.of(op);
        SubViews.requireNonNegative(op, slice);
        return slice;
    }

    static MemRefType statedType(ReinterpretCastOp op) {
        return typeOf(op.source().type(), verifiedSlice(op, op.staticSizes().length));
    }

    /** The type that states each number of the slice. */
    static MemRefType typeOf(Type source, Slice slice) {
        StridedLayoutAttr layout = StridedLayoutAttr.of(
                source.context(), slice.offsets().get(0).number(), MixedIndices.numbers(slice.strides()));
        return MemRefType.of(
                source.elementOrSelf(), MixedIndices.numbers(slice.sizes()), layout, ViewTypes.memorySpaceOf(source));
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
        MemRefType type = typeOf(op.source().type(), folded);
        return Casts.replaceThroughCast(op.operation(), folded.reinterpretCast(rewriter, type, op.source()), rewriter);
    }
}
