package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.CollapseShapeOp;
import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.Reassociation;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.OpView;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import java.util.Arrays;

/** Verifies {@code memref.collapse_shape} and {@code memref.expand_shape}. */
final class Reshapes {
    private Reshapes() {}

    static void verifyCollapse(CollapseShapeOp op) {
        MemRefType source = (MemRefType) op.src().type();
        MemRefType result = (MemRefType) op.result().type();
        MemRefType expected = ViewTypes.collapsed(source, verifyGroups(op, op.reassociation(), source, result));
        if (expected == null) {
            throw op.error("cannot merge dimensions that are not contiguous in " + source);
        }
        requireType(op, expected, result);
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
        if (collapsed.rank() == 0) {
            if (!expanded.hasStaticShape() || expanded.elementCount() != 1) {
                throw op.error("can pair rank 0 only with dimensions of size 1, not with " + expanded);
            }
        } else if (listedInOrder(groups) != expanded.rank()) {
            throw op.error("needs groups that list each dimension of " + expanded + " in order, but has " + groups);
        }
        Reassociation reassociation = Reassociation.of(groups);
        if (!Arrays.equals(reassociation.collapse(expanded), collapsed.shape())) {
            throw op.error("needs the sizes in each group of " + expanded + " to multiply to those of " + collapsed);
        }
        return reassociation;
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
