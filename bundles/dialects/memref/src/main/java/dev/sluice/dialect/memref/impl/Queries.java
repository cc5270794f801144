package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.DimOp;
import dev.sluice.dialect.memref.ExtractStridedMetadataOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.RankOp;
import dev.sluice.dialect.memref.ReinterpretCastOp;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.dialect.memref.ViewOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations that ask a memref about its shape and layout. */
final class Queries {
    private Queries() {}

    static @Nullable Foldable foldRank(RankOp op) {
        return op.memref().type() instanceof MemRefType type
                ? IntegerAttr.of(op.result().type(), type.rank())
                : null;
    }

    static @Nullable Foldable foldDim(DimOp op) {
        IntegerAttr index = op.index().constantInteger();
        if (index == null || !(op.source().type() instanceof MemRefType type)) {
            return null;
        }
        if (index.value() < 0 || index.value() >= type.rank()) {
            return null;
        }
        int dim = (int) index.value();
        if (!type.isDynamicDim(dim)) {
            return IntegerAttr.of(op.result().type(), type.dim(dim));
        }
        Operation maker = op.source().definingOp();
        List<MixedIndex> sizes = maker == null ? null : sizesGivenTo(maker, type);
        return sizes != null ? sizes.get(dim).toFoldable(op.context()) : Casts.foldIntoAccess(op);
    }

    private static @Nullable List<MixedIndex> sizesGivenTo(Operation maker, MemRefType type) {
        return switch (maker.name()) {
            case MemrefOps.ALLOC, MemrefOps.ALLOCA ->
                MixedIndices.of(type.shape(), AllocationOp.cast(maker).dynamicSizes());
            case MemrefOps.VIEW ->
                MixedIndices.of(type.shape(), ViewOp.cast(maker).sizes());
            // Only dimensions of static size can be dropped, so the dynamic ones are all there, in order.
            case MemrefOps.SUBVIEW ->
                MixedIndices.of(type.shape(), SubViewOp.cast(maker).sizes());
            case MemrefOps.REINTERPRET_CAST ->
                Slice.of(ReinterpretCastOp.cast(maker)).sizes();
            default -> null;
        };
    }

    static void inferMetadata(OpDraft draft) {
        if (!(draft.operandAt(0).type() instanceof MemRefType source)) {
            throw draft.error(
                    "needs a ranked memref, but has " + draft.operandAt(0).type());
        }
        Type index = draft.context().types().index();
        List<Type> perDimension = Collections.nCopies(source.rank(), index);
        draft.result(ViewTypes.baseBuffer(source))
                .result(index)
                .results(perDimension)
                .results(perDimension);
    }

    static boolean useStaticMetadata(ExtractStridedMetadataOp op, Rewriter rewriter) {
        boolean changed = Slice.useStaticMetadata(op, rewriter);
        Value origin = Casts.rankedOrigin(op.source());
        if (origin != op.source() && TypeChecks.isStrided(origin.type())) {
            rewriter.setOperand(op.operation(), 0, origin);
            return true;
        }
        return changed;
    }
}
