package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.Combining;
import dev.sluice.dialect.vector.CombiningKind;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** Checks that several operations make of their types. */
final class TypeChecks {
    private static final int INDEX_BITS = 64;

    private TypeChecks() {}

    static boolean isFixed(Type type) {
        return type instanceof VectorType vector && !vector.isScalable();
    }

    static boolean hasRank(Type type) {
        return type instanceof ShapedType shaped && shaped.hasRank();
    }

    static int bits(Type element) {
        return element instanceof IndexType ? INDEX_BITS : element.width();
    }

    /** The bits along the last dimension. */
    static long rowBits(VectorType type) {
        return (long) Shapes.rowLength(type) * bits(type.element());
    }

    static void requireSameElement(OpView op, Type a, Type b) {
        if (a.elementOrSelf() != b.elementOrSelf()) {
            throw op.error("needs one element type, but has " + a + " and " + b);
        }
    }

    static void requireType(OpView op, String what, Value value, Type expected) {
        if (value.type() != expected) {
            throw op.error("needs " + what + " of type " + expected + ", but has " + value.type());
        }
    }

    static void requireKind(OpView op, CombiningKind kind, Type type) {
        if (!Combining.suits(kind, type.elementOrSelf())) {
            throw op.error("cannot combine " + type.elementOrSelf() + " by '" + kind.keyword() + "'");
        }
    }

    static void requireIndices(OpView op, ShapedType base, List<Value> indices) {
        if (indices.size() != base.rank()) {
            throw op.error("needs " + base.rank() + " indices for " + base + ", but has " + indices.size());
        }
    }

    static boolean sameDim(VectorType a, int dimOfA, VectorType b, int dimOfB) {
        return a.dim(dimOfA) == b.dim(dimOfB) && a.isScalable(dimOfA) == b.isScalable(dimOfB);
    }

    /** The type of the first operand, for inference. */
    static VectorType firstVector(OpDraft draft) {
        if (draft.operandAt(0).type() instanceof VectorType type) {
            return type;
        }
        throw draft.error("needs a vector, but has " + draft.operandAt(0).type());
    }
}
