package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.InterleaveIntrinsicOp;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.PredicatedCastOp;
import dev.sluice.dialect.llvm.SubvectorExtractOp;
import dev.sluice.dialect.llvm.SubvectorInsertOp;
import dev.sluice.ir.OpView;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of intrinsics whose vectors differ in length or in element. */
final class LaneChecks {
    private static final long MAX_BITS = 1 << 17;

    private LaneChecks() {}

    static void cast(PredicatedCastOp op) {
        Type source = op.src().type();
        Type result = op.res().type();
        if (!CastChecks.sameShape(source, result)
                || !isOfKind(source, op.operation().kind().data("from"))
                || !isOfKind(result, op.operation().kind().data("to"))) {
            throw op.error("cannot convert " + source + " to " + result);
        }
    }

    /** Whether the elements are integers, floats or pointers, as the type that {@code sample} spells is. */
    private static boolean isOfKind(Type vector, @Nullable String sample) {
        Type element = vector.elementOrSelf();
        return switch (Objects.requireNonNull(sample).charAt(0)) {
            case 'i' -> element instanceof IntegerType;
            case 'f' -> element instanceof FloatType;
            default -> PointerType.is(element);
        };
    }

    static void extract(SubvectorExtractOp op) {
        requirePart(op, (VectorType) op.res().type(), (VectorType) op.srcvec().type());
    }

    static void insert(SubvectorInsertOp op) {
        requirePart(op, (VectorType) op.srcvec().type(), (VectorType) op.res().type());
    }

    private static void requirePart(OpView op, VectorType part, VectorType whole) {
        if (part.element() != whole.element() || (part.isScalable() && !whole.isScalable())) {
            throw op.error("cannot have " + part + " as a part of " + whole);
        }
        if (Math.max(part.dim(0), whole.dim(0)) * whole.element().width() > MAX_BITS) {
            throw op.error("needs vectors of at most " + MAX_BITS + " bits");
        }
    }

    static void interleave(InterleaveIntrinsicOp op) {
        VectorType half = (VectorType) op.vec1().type();
        VectorType whole = (VectorType) op.res().type();
        if (whole.element() != half.element()
                || whole.dim(0) != 2 * half.dim(0)
                || whole.isScalable() != half.isScalable()) {
            throw op.error("must give a vector like " + half + ", but twice as long");
        }
    }
}
