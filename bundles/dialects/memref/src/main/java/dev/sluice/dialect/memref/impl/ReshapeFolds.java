package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.CollapseShapeOp;
import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.Reassociation;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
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
                || (earlier.reassociation() == op.reassociation() && dynamicDimCount(op.result()) == dynamicDimCount(op.src()));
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
        Value collapsed = new MemrefBuilder(rewriter).collapseShape(type, origin, op.reassociation());
        return Casts.replaceThroughCast(op.operation(), collapsed, rewriter);
    }
}
