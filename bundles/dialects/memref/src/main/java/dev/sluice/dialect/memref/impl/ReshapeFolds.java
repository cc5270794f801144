package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.memref.CollapseShapeOp;
import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.Reassociation;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.type.MemRefType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Simplifies {@code memref.collapse_shape} and {@code memref.expand_shape}. */
final class ReshapeFolds {
    private ReshapeFolds() {}

    static @Nullable Foldable foldCollapse(CollapseShapeOp op) {
        if (op.src().type() == op.result().type()) {
            return op.src();
        }
        ExpandShapeOp earlier = ExpandShapeOp.match(op.src());
        if (earlier == null || earlier.src().type() != op.result().type()) {
            return null;
        }
        boolean undoes = earlier.reassociation() == op.reassociation() || dynamicDimCount(op.result()) < 2;
        return undoes ? earlier.src() : null;
    }

    static @Nullable Foldable foldExpand(ExpandShapeOp op) {
        if (op.src().type() == op.result().type()) {
            return op.src();
        }
        CollapseShapeOp earlier = CollapseShapeOp.match(op.src());
        if (earlier == null || earlier.src().type() != op.result().type()) {
            return null;
        }
        // A group with two dynamic sizes may be split differently from how it was merged.
        boolean undoes = dynamicDimCount(op.result()) < 2
                || (earlier.reassociation() == op.reassociation()
                        && dynamicDimCount(op.result()) == dynamicDimCount(op.src()));
        return undoes ? earlier.src() : null;
    }

    private static int dynamicDimCount(Value memref) {
        return ((MemRefType) memref.type()).dynamicDimCount();
    }

    static boolean mergeCollapses(CollapseShapeOp op, Rewriter rewriter) {
        CollapseShapeOp earlier = CollapseShapeOp.match(op.src());
        if (earlier == null || !hasIdentityLayout(earlier.src())) {
            return false;
        }
        Reassociation merged = Reassociation.of(earlier.reassociation()).then(Reassociation.of(op.reassociation()));
        op.setReassociation(merged.toAttribute(op.context()));
        rewriter.setOperand(op.operation(), 0, earlier.src());
        return true;
    }

    static boolean mergeExpansions(ExpandShapeOp op, Rewriter rewriter) {
        ExpandShapeOp earlier = ExpandShapeOp.match(op.src());
        if (earlier == null || !hasIdentityLayout(earlier.src())) {
            return false;
        }
        Reassociation merged = Reassociation.of(op.reassociation()).then(Reassociation.of(earlier.reassociation()));
        op.setReassociation(merged.toAttribute(op.context()));
        rewriter.setOperand(op.operation(), 0, earlier.src());
        return true;
    }

    /** Makes one reshape, or a cast, of a split and a merge, if one's groups lie within the other's. */
    static boolean mergeWithExpansion(CollapseShapeOp op, Rewriter rewriter) {
        ExpandShapeOp earlier = ExpandShapeOp.match(op.src());
        if (earlier == null || !hasIdentityLayout(earlier.src())) {
            return false;
        }
        MemRefType result = (MemRefType) op.result().type();
        if (earlier.reassociation() == op.reassociation()) {
            return Casts.replaceThroughCast(op.operation(), earlier.src(), rewriter);
        }
        Reassociation split = Reassociation.of(earlier.reassociation());
        Reassociation merge = Reassociation.of(op.reassociation());
        MemrefBuilder memref = new MemrefBuilder(rewriter);
        Reassociation narrowing = split.within(merge);
        if (narrowing != null) {
            rewriter.replace(op.operation(), memref.collapseShape(earlier.src(), narrowing.toAttribute(op.context())));
            return true;
        }
        Reassociation widening = merge.within(split);
        if (widening == null) {
            return false;
        }
        List<MixedIndex> parts = MixedIndices.of(earlier.staticOutputShape(), earlier.outputShape());
        List<MixedIndex> sizes = new ArrayList<>();
        for (int group = 0; group < merge.groupCount(); group++) {
            sizes.add(
                    result.isDynamicDim(group)
                            ? product(parts.subList(merge.first(group), merge.last(group) + 1), rewriter)
                            : MixedIndex.of(result.dim(group)));
        }
        ArrayAttr groups = widening.toAttribute(op.context());
        rewriter.replace(
                op.operation(),
                memref.expandShape(
                        result, earlier.src(), MixedIndices.values(sizes), groups, MixedIndices.numbers(sizes)));
        return true;
    }

    private static MixedIndex product(List<MixedIndex> factors, Builder builder) {
        Value product = factors.get(0).toValue(builder);
        for (MixedIndex factor : factors.subList(1, factors.size())) {
            product = new ArithBuilder(builder).muli(product, factor.toValue(builder));
        }
        return MixedIndex.of(product);
    }

    private static boolean hasIdentityLayout(Value memref) {
        return ((MemRefType) memref.type()).hasIdentityLayout();
    }

    static boolean collapseBeforeCast(CollapseShapeOp op, Rewriter rewriter) {
        Value origin = Casts.preciseOrigin(op.src());
        if (origin == op.src()) {
            return false;
        }
        MemRefType type = ViewTypes.collapsed((MemRefType) origin.type(), Reassociation.of(op.reassociation()));
        if (type == null || !Casts.isCastable(type, (MemRefType) op.result().type())) {
            return false;
        }
        Value collapsed = new MemrefBuilder(rewriter).collapseShape(origin, op.reassociation());
        return Casts.replaceThroughCast(op.operation(), collapsed, rewriter);
    }
}
