package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.memref.CollapseShapeOp;
import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.ExtractStridedMetadataOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.Reassociation;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns a subview or reshape into: take the source apart, compute, and put the result together. */
final class ViewExpansion {
    static final List<String> OPS = List.of(MemrefOps.SUBVIEW, MemrefOps.COLLAPSE_SHAPE, MemrefOps.EXPAND_SHAPE);

    private final Rewriter rewriter;
    private final IndexMath math;
    private final List<MixedIndex> sizes = new ArrayList<>();
    private final List<MixedIndex> strides = new ArrayList<>();

    /** For one operation. */
    ViewExpansion(Rewriter rewriter, IndexMath math) {
        this.rewriter = rewriter;
        this.math = math;
    }

    boolean expand(Operation op) {
        ExtractStridedMetadataOp parts = new MemrefBuilder(rewriter).extractStridedMetadata(op.operand(0));
        Slice source = Slice.of(parts);
        MixedIndex offset = source.offsets().get(0);
        MemRefType type = (MemRefType) op.result().type();
        switch (op.name()) {
            case MemrefOps.SUBVIEW -> offset = select(SubViewOp.cast(op), source);
            case MemrefOps.COLLAPSE_SHAPE -> merge(CollapseShapeOp.cast(op), source);
            default -> split(ExpandShapeOp.cast(op), source);
        }
        StridedLayoutAttr layout = ViewTypes.layoutOf(type);
        Slice result = new Slice(
                stated(new long[] {layout.offset()}, List.of(offset)),
                stated(type.shape(), sizes),
                stated(layout.strides(), strides));
        rewriter.replace(op, result.reinterpretCast(rewriter, type, parts.baseBuffer()));
        return true;
    }

    /** Prefers the numbers of the result type, which the verifier wants to find again. */
    private static List<MixedIndex> stated(long[] numbers, List<MixedIndex> computed) {
        List<MixedIndex> indices = new ArrayList<>(computed);
        for (int i = 0; i < numbers.length; i++) {
            if (numbers[i] != ShapedType.DYNAMIC) {
                indices.set(i, MixedIndex.of(numbers[i]));
            }
        }
        return indices;
    }

    /** Returns the offset. */
    private MixedIndex select(SubViewOp op, Slice source) {
        Slice window = Slice.of(op);
        boolean[] kept = ViewTypes.keptDims(op);
        for (int dim = 0; dim < kept.length; dim++) {
            if (kept[dim]) {
                sizes.add(window.sizes().get(dim));
                strides.add(
                        math.times(window.strides().get(dim), source.strides().get(dim)));
            }
        }
        return math.plusProducts(source.offsets().get(0), window.offsets(), source.strides());
    }

    private void merge(CollapseShapeOp op, Slice source) {
        Reassociation groups = Reassociation.of(op.reassociation());
        boolean rowMajor = ((MemRefType) op.src().type()).hasIdentityLayout();
        for (int group = 0; group < groups.groupCount(); group++) {
            MixedIndex size = source.sizes().get(groups.first(group));
            MixedIndex stride = source.strides().get(groups.first(group));
            for (int dim = groups.first(group) + 1; dim <= groups.last(group); dim++) {
                size = math.times(size, source.sizes().get(dim));
                // A dimension of size 1 may have any stride, so it must not decide.
                MixedIndex inner = source.strides().get(dim);
                stride = rowMajor ? inner : math.ifUnit(source.sizes().get(dim), stride, inner);
            }
            sizes.add(size);
            strides.add(stride);
        }
    }

    private void split(ExpandShapeOp op, Slice source) {
        Reassociation groups = Reassociation.of(op.reassociation());
        sizes.addAll(MixedIndices.of(op.staticOutputShape(), op.outputShape()));
        strides.addAll(Collections.nCopies(sizes.size(), IndexMath.ONE));
        for (int group = 0; group < groups.groupCount(); group++) {
            strides.set(groups.last(group), source.strides().get(group));
            for (int dim = groups.last(group); dim > groups.first(group); dim--) {
                strides.set(dim - 1, math.times(strides.get(dim), sizes.get(dim)));
            }
        }
    }
}
