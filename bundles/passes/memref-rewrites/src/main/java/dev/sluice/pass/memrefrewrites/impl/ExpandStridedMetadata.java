package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.memref.ExtractStridedMetadataOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.ReinterpretCastOp;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassRun;
import dev.sluice.transform.rewrite.FrozenPatterns;
import dev.sluice.transform.rewrite.GreedyDriver;
import dev.sluice.transform.rewrite.PatternSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Expands subviews and reshapes, and answers questions about a memref from the operation that made it. */
final class ExpandStridedMetadata implements Pass {
    @Override
    public void run(PassRun run) {
        FrozenPatterns patterns = run.shared(this, FrozenPatterns.class, () -> new PatternSet()
                .add(ViewExpansion.OPS, (op, rewriter) -> new ViewExpansion(rewriter, AffineIndexMath.at(op, rewriter))
                        .expand(op))
                .add(MemrefOps.EXTRACT_STRIDED_METADATA, ExpandStridedMetadata::resolveMetadata)
                .add(MemrefOps.EXTRACT_ALIGNED_POINTER_AS_INDEX, ExpandStridedMetadata::skipView)
                .freeze());
        run.changedIf(GreedyDriver.DEFAULT.run(run.op(), patterns).changed());
    }

    private static boolean resolveMetadata(Operation op, Rewriter rewriter) {
        Operation maker = op.operand(0).definingOp();
        boolean resolved = maker != null
                && switch (maker.name()) {
                    case MemrefOps.ALLOC, MemrefOps.ALLOCA, MemrefOps.GET_GLOBAL -> ofNewBuffer(op, maker, rewriter);
                    case MemrefOps.REINTERPRET_CAST -> ofReinterpretation(op, ReinterpretCastOp.cast(maker), rewriter);
                    case MemrefOps.EXTRACT_STRIDED_METADATA ->
                        replace(op, op.operand(0), new Slice(List.of(IndexMath.ZERO), List.of(), List.of()), rewriter);
                    default -> false;
                };
        return resolved || Slice.useStaticMetadata(ExtractStridedMetadataOp.cast(op), rewriter);
    }

    private static boolean ofNewBuffer(Operation op, Operation maker, Rewriter rewriter) {
        MemRefType type = (MemRefType) maker.result().type();
        if (!type.hasIdentityLayout()) {
            return false;
        }
        IndexMath math = AffineIndexMath.at(op, rewriter);
        List<MixedIndex> sizes = MixedIndices.of(type.shape(), maker.operands());
        List<MixedIndex> strides = new ArrayList<>(Collections.nCopies(type.rank(), IndexMath.ONE));
        for (int dim = type.rank() - 1; dim > 0; dim--) {
            strides.set(dim - 1, math.times(strides.get(dim), sizes.get(dim)));
        }
        List<MixedIndex> offset = List.of(IndexMath.ZERO);
        Value base = new Slice(offset, List.of(), List.of())
                .reinterpretCast(rewriter, ViewTypes.baseBuffer(type), maker.result());
        return replace(op, base, new Slice(offset, sizes, strides), rewriter);
    }

    private static boolean ofReinterpretation(Operation op, ReinterpretCastOp maker, Rewriter rewriter) {
        return maker.source().type() instanceof MemRefType source
                && source.stridedLayout() != null
                && replace(
                        op,
                        new MemrefBuilder(rewriter)
                                .extractStridedMetadata(maker.source())
                                .baseBuffer(),
                        Slice.of(maker),
                        rewriter);
    }

    private static boolean replace(Operation op, Value base, Slice parts, Rewriter rewriter) {
        List<Value> results = new ArrayList<>(List.of(base));
        for (MixedIndex index : parts.all()) {
            results.add(index.toValue(rewriter));
        }
        rewriter.replace(op, results);
        return true;
    }

    /** These views change the offset at most, and never the pointer. */
    private static boolean skipView(Operation op, Rewriter rewriter) {
        Operation maker = op.operand(0).definingOp();
        if (maker == null
                || !(maker.is(MemrefOps.REINTERPRET_CAST)
                        || maker.is(MemrefOps.CAST)
                        || maker.is(MemrefOps.EXTRACT_STRIDED_METADATA))) {
            return false;
        }
        rewriter.setOperand(op, 0, maker.operand(0));
        return true;
    }
}
