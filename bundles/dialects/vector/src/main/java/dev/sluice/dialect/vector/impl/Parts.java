package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.FromElementsOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Collections;
import java.util.List;

/** Checks the operations that take a vector apart or put one together. */
final class Parts {
    /** The index that gives poison. */
    static final long POISON = -1;

    private static final int MAX_RESULTS = 1 << 16;

    private Parts() {}

    static void inferExtract(OpDraft draft) {
        if (draft.operandAt(0).type() instanceof VectorType source
                && draft.slot(ExtractOp.STATIC_POSITION_SLOT) instanceof DenseArrayAttr position
                && position.size() <= source.rank()) {
            Type part = Shapes.partType(source, position.size());
            Operation given = draft.original();
            boolean wraps =
                    given != null && part == source.element() && given.result().type() == VectorType.of(part, 1);
            draft.result(wraps ? VectorType.of(part, 1) : part);
        } else {
            throw draft.error("needs a vector, and no more indices than that has dimensions");
        }
    }

    static void verifyExtract(ExtractOp op) {
        verifyPosition(op, op.sourceType(), op.staticPosition(), op.dynamicPosition());
    }

    static void verifyInsert(InsertOp op) {
        VectorType dest = (VectorType) op.dest().type();
        verifyPosition(op, dest, op.staticPosition(), op.dynamicPosition());
        TypeChecks.requireType(op, "a value", op.valueToStore(), Shapes.partType(dest, op.staticPosition().length));
    }

    private static void verifyPosition(OpView op, VectorType vector, long[] position, List<Value> dynamic) {
        if (position.length > vector.rank()) {
            throw op.error("has " + position.length + " indices, but " + vector + " has fewer dimensions");
        }
        MixedIndices.verify(op.operation(), "indices", position.length, position, dynamic);
        for (int dim = 0; dim < position.length; dim++) {
            if (position[dim] != ShapedType.DYNAMIC && (position[dim] < POISON || position[dim] >= vector.dim(dim))) {
                throw op.error(
                        "has the index " + position[dim] + ", which is outside dimension " + dim + " of " + vector);
            }
        }
    }

    static void verifyFromElements(FromElementsOp op) {
        VectorType type = (VectorType) op.dest().type();
        if (op.elements().size() != type.elementCount()) {
            throw op.error("needs " + type.elementCount() + " elements for " + type + ", but has "
                    + op.elements().size());
        }
    }

    static void inferElements(OpDraft draft) {
        if (!(draft.operandAt(0).type() instanceof VectorType source) || source.elementCount() > MAX_RESULTS) {
            throw draft.error("needs a vector of at most " + MAX_RESULTS + " elements");
        }
        draft.results(Collections.nCopies((int) source.elementCount(), source.element()));
    }
}
