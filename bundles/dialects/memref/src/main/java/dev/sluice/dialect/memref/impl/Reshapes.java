package dev.sluice.dialect.memref.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.memref.CollapseShapeOp;
import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.Reassociation;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Verifies {@code memref.collapse_shape} and {@code memref.expand_shape}. */
final class Reshapes {
    private Reshapes() {}

    static void inferCollapse(OpDraft draft) {
        if (!(draft.operandAt(0).type() instanceof MemRefType source) || !TypeChecks.isStrided(source)) {
            throw draft.error(
                    "needs a strided memref, but has " + draft.operandAt(0).type());
        }
        ArrayAttr groups = (ArrayAttr) requireNonNull(draft.slot(CollapseShapeOp.REASSOCIATION_SLOT));
        String problem = groupProblem(groups, source);
        if (problem != null) {
            throw draft.error(problem);
        }
        MemRefType collapsed = ViewTypes.collapsed(source, Reassociation.of(groups));
        if (collapsed == null) {
            throw draft.error("cannot merge dimensions that are not contiguous in " + source);
        }
        draft.result(collapsed);
    }

    /** The type with each static output size. */
    static MemRefType statedType(ExpandShapeOp op) {
        MemRefType source = (MemRefType) op.src().type();
        long[] shape = op.staticOutputShape();
        Reassociation groups = verifyGroups(op, op.reassociation(), MemRefType.of(source.element(), shape), source);
        return ViewTypes.expanded(source, groups, shape);
    }

    static void verifyExpand(ExpandShapeOp op) {
        MemRefType source = (MemRefType) op.src().type();
        MemRefType result = (MemRefType) op.result().type();
        Reassociation groups = verifyGroups(op, op.reassociation(), result, source);
        requireType(op, ViewTypes.expanded(source, groups, result.shape()), result);
        long[] sizes = op.staticOutputShape();
        MixedIndices.verify(op.operation(), "output sizes", result.rank(), sizes, op.outputShape());
        for (int dim = 0; dim < sizes.length; dim++) {
            if (!result.isDynamicDim(dim) && result.dim(dim) != sizes[dim]) {
                throw op.error(
                        "needs the output size " + result.dim(dim) + " in dimension " + dim + ", as in its type");
            }
        }
    }

    private static void requireType(OpView op, MemRefType expected, MemRefType result) {
        if (expected != result) {
            throw op.error("must give " + expected + ", but gives " + result);
        }
    }

    private static Reassociation verifyGroups(OpView op, ArrayAttr groups, MemRefType expanded, MemRefType collapsed) {
        if (groups.size() != collapsed.rank()) {
            throw op.error("needs a group for each dimension of " + collapsed + ", but has " + groups.size());
        }
        String problem = groupProblem(groups, expanded);
        if (problem != null) {
            throw op.error(problem);
        }
        Reassociation reassociation = Reassociation.of(groups);
        if (!Arrays.equals(reassociation.collapse(expanded), collapsed.shape())) {
            throw op.error("needs the sizes in each group of " + expanded + " to multiply to those of " + collapsed);
        }
        return reassociation;
    }

    private static @Nullable String groupProblem(ArrayAttr groups, MemRefType expanded) {
        if (groups.size() == 0) {
            boolean single = expanded.hasStaticShape() && expanded.elementCount() == 1;
            return single ? null : "can pair rank 0 only with dimensions of size 1, not with " + expanded;
        }
        return listedInOrder(groups) == expanded.rank()
                ? null
                : "needs groups that list each dimension of " + expanded + " in order, but has " + groups;
    }

    /** How many dimensions the groups list, or -1 unless they count up from 0 and none is empty. */
    private static int listedInOrder(ArrayAttr groups) {
        int next = 0;
        for (Attribute group : groups.elements()) {
            if (!(group instanceof ArrayAttr dims) || dims.size() == 0) {
                return -1;
            }
            for (Attribute dim : dims.elements()) {
                if (dim != IntegerAttr.of(groups.context().types().i64(), next++)) {
                    return -1;
                }
            }
        }
        return next;
    }
}
