package dev.sluice.dialect.vector.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.vector.ExtractStridedSliceOp;
import dev.sluice.dialect.vector.InsertStridedSliceOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.VectorType;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks and folds strided slices. */
final class Slices {
    private Slices() {}

    static void inferExtract(OpDraft draft) {
        VectorType source = TypeChecks.firstVector(draft);
        ArrayAttr sizes = (ArrayAttr) requireNonNull(draft.slot(ExtractStridedSliceOp.SIZES_SLOT));
        long[] shape = source.shape();
        // The verifier rejects sizes that are left out here.
        for (int dim = 0; dim < Math.min(sizes.size(), shape.length); dim++) {
            long size = ((IntegerAttr) sizes.get(dim)).value();
            shape[dim] = size > 0 ? size : shape[dim];
        }
        draft.result(source.withShape(shape));
    }

    static void verifyExtract(ExtractStridedSliceOp op) {
        VectorType source = (VectorType) op.source().type();
        List<Long> sizes = op.sizes();
        if (op.offsets().size() != sizes.size() || sizes.size() > source.rank()) {
            throw op.error("needs as many offsets as sizes, and no more than " + source + " has dimensions");
        }
        requireStrides(op, op.strides(), sizes.size());
        long[] shape = source.shape();
        for (int dim = 0; dim < sizes.size(); dim++) {
            shape[dim] = sizes.get(dim);
            requireWithin(op, source, dim, op.offsets().get(dim), shape[dim]);
            if (source.isScalable(dim) && shape[dim] != source.dim(dim)) {
                throw op.error("must take all of scalable dimension " + dim);
            }
        }
    }

    static void verifyInsert(InsertStridedSliceOp op) {
        VectorType block = (VectorType) op.valueToStore().type();
        VectorType dest = (VectorType) op.dest().type();
        TypeChecks.requireSameElement(op, block, dest);
        int leading = dest.rank() - block.rank();
        if (leading < 0 || op.offsets().size() != dest.rank()) {
            throw op.error("needs an offset for each dimension of " + dest + ", and a block with no more dimensions");
        }
        requireStrides(op, op.strides(), block.rank());
        for (int dim = 0; dim < dest.rank(); dim++) {
            requireWithin(op, dest, dim, op.offsets().get(dim), dim < leading ? 1 : block.dim(dim - leading));
            if (dim >= leading
                    && (dest.isScalable(dim) || block.isScalable(dim - leading))
                    && !TypeChecks.sameDim(dest, dim, block, dim - leading)) {
                throw op.error("must replace all of scalable dimension " + dim);
            }
        }
    }

    private static void requireStrides(OpView op, List<Long> strides, int count) {
        if (!strides.equals(Collections.nCopies(count, 1L))) {
            throw op.error("needs " + count + " strides of 1, but has " + strides);
        }
    }

    private static void requireWithin(OpView op, VectorType whole, int dim, long offset, long size) {
        if (offset < 0 || size < 1 || size > whole.dim(dim) - offset) {
            throw op.error("has " + size + " elements at offset " + offset + ", which is no part of dimension " + dim
                    + " of " + whole);
        }
    }

    static @Nullable Foldable foldExtract(ExtractStridedSliceOp op) {
        VectorType type = (VectorType) op.result().type();
        if (op.source().type() == type) {
            return op.source();
        }
        InsertStridedSliceOp insert = InsertStridedSliceOp.match(op.source());
        if (insert != null
                && insert.valueToStore().type() == type
                && insert.offsets().equals(op.offsets())) {
            return insert.valueToStore();
        }
        return Constants.uniform(op.source(), type);
    }

    static @Nullable Foldable foldInsert(InsertStridedSliceOp op) {
        if (op.valueToStore().type() == op.dest().type()) {
            return op.valueToStore();
        }
        Attribute uniform =
                Constants.uniform(op.valueToStore(), (VectorType) op.dest().type());
        return uniform != null && uniform == op.dest().constant() ? op.dest() : null;
    }
}
