package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.CopyOp;
import dev.sluice.dialect.memref.MemRefCastOp;
import dev.sluice.dialect.memref.MemorySpaceCastOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The casts, and how other operations absorb and leave them. */
final class Casts {
    private Casts() {}

    static void verify(MemRefCastOp op) {
        ShapedType from = (ShapedType) op.source().type();
        ShapedType to = (ShapedType) op.dest().type();
        TypeChecks.requireSameElement(op, from, to);
        TypeChecks.requireSameSpace(op, from, to);
        if (!from.hasRank() && !to.hasRank()) {
            throw op.error("needs a ranked memref on at least one side");
        }
        if (!isCastable(from, to)) {
            throw op.error("cannot cast " + from + " to " + to + ": their ranks, sizes, offsets or strides conflict");
        }
    }

    /** Whether the shapes and layouts allow a cast. */
    static boolean isCastable(ShapedType from, ShapedType to) {
        if (!(from instanceof MemRefType a && to instanceof MemRefType b)) {
            return from.hasRank() || to.hasRank();
        }
        return TypeChecks.shapesMayMatch(a, b) && (a.layout() == b.layout() || layoutsMayMatch(a, b));
    }

    private static boolean layoutsMayMatch(MemRefType a, MemRefType b) {
        StridedLayoutAttr first = a.stridedLayout();
        StridedLayoutAttr second = b.stridedLayout();
        if (first == null || second == null) {
            return false;
        }
        boolean match = ViewTypes.mayEqual(first.offset(), second.offset());
        for (int dim = 0; match && dim < a.rank(); dim++) {
            match = ViewTypes.mayEqual(first.stride(dim), second.stride(dim));
        }
        return match;
    }

    static @Nullable Foldable fold(MemRefCastOp op) {
        ShapedType to = (ShapedType) op.dest().type();
        Value origin = rankedOrigin(op.source());
        if (op.source().type() == to) {
            return op.source();
        }
        if (origin.type() == to) {
            return origin;
        }
        return isCastable((ShapedType) origin.type(), to) ? replaceOperand(op, 0, origin) : null;
    }

    static void verifySpaceCast(MemorySpaceCastOp op) {
        Attribute space = ViewTypes.memorySpaceOf(op.dest().type());
        Type from = op.source().type();
        Type expected = from instanceof MemRefType ranked
                ? ranked.withMemorySpace(space)
                : UnrankedMemRefType.of(from.elementOrSelf(), space);
        if (op.dest().type() != expected) {
            throw op.error("can change only the memory space, but casts " + from + " to "
                    + op.dest().type());
        }
    }

    static @Nullable Foldable foldSpaceCast(MemorySpaceCastOp op) {
        if (op.source().type() == op.dest().type()) {
            return op.source();
        }
        MemorySpaceCastOp earlier = MemorySpaceCastOp.match(op.source());
        return earlier == null ? null : replaceOperand(op, 0, earlier.source());
    }

    /** For an operation whose first operand is the buffer. */
    static @Nullable Foldable foldIntoAccess(OpView op) {
        return absorbCast(op, 0);
    }

    /** For an operation whose first operand is the value to write, and whose second is the buffer. */
    static @Nullable Foldable foldIntoWrite(OpView op) {
        return absorbCast(op, 1);
    }

    private static @Nullable Foldable absorbCast(OpView op, int operand) {
        return replaceOperand(op, operand, rankedOrigin(op.operation().operand(operand)));
    }

    static @Nullable Foldable foldIntoCopy(CopyOp op) {
        Value source = preciseOrigin(op.source());
        Value target = preciseOrigin(op.target());
        if (!TypeChecks.shapesMayMatch((ShapedType) source.type(), (ShapedType) target.type())) {
            return null;
        }
        Foldable changed = replaceOperand(op, 0, source);
        return replaceOperand(op, 1, target) != null ? Foldable.IN_PLACE : changed;
    }

    /** What a fold returns after setting an operand, which may already have that value. */
    static @Nullable Foldable replaceOperand(OpView op, int operand, Value value) {
        if (op.operation().operand(operand) == value) {
            return null;
        }
        op.operation().setOperand(operand, value);
        return Foldable.IN_PLACE;
    }

    /** The source of the cast that gives {@code memref} if it is ranked, and otherwise {@code memref}. */
    static Value rankedOrigin(Value memref) {
        Operation cast = memref.definedBy(MemrefOps.CAST);
        return cast != null && cast.operand(0).type() instanceof MemRefType ? cast.operand(0) : memref;
    }

    /** The source of the cast that gives {@code memref} if the cast only forgets facts, and otherwise {@code memref}. */
    static Value preciseOrigin(Value memref) {
        Value origin = rankedOrigin(memref);
        return origin != memref
                        && memref.type() instanceof MemRefType loose
                        && implies((MemRefType) origin.type(), loose)
                ? origin
                : memref;
    }

    private static boolean implies(MemRefType precise, MemRefType loose) {
        StridedLayoutAttr known = precise.stridedLayout();
        StridedLayoutAttr claimed = loose.stridedLayout();
        if (known == null || claimed == null) {
            return false;
        }
        boolean implied = implies(known.offset(), claimed.offset());
        for (int dim = 0; implied && dim < precise.rank(); dim++) {
            implied = implies(precise.dim(dim), loose.dim(dim)) && implies(known.stride(dim), claimed.stride(dim));
        }
        return implied;
    }

    private static boolean implies(long known, long claimed) {
        return claimed == ShapedType.DYNAMIC || known == claimed;
    }

    /** Replaces the result of {@code op} by the same buffer under another type. */
    static boolean replaceThroughCast(Operation op, Value replacement, Rewriter rewriter) {
        Type type = op.result().type();
        rewriter.replace(
                op, replacement.type() == type ? replacement : new MemrefBuilder(rewriter).cast(type, replacement));
        return true;
    }

    /** Moves the constants of a group, which has a size for each {@code ?} of the result, into the result's type. */
    static boolean useConstantSizes(Operation op, int sizesGroup, Rewriter rewriter) {
        MemRefType type = (MemRefType) op.result().type();
        if (type.hasStaticShape()) {
            return false;
        }
        List<MixedIndex> sizes = MixedIndices.folded(MixedIndices.of(type.shape(), op.operandGroup(sizesGroup)), 0);
        MemRefType precise = type.withShape(MixedIndices.numbers(sizes));
        if (precise == type) {
            return false;
        }
        Operation copy = op.copy();
        copy.setOperandGroup(sizesGroup, MixedIndices.values(sizes));
        copy.result().setType(precise);
        return replaceThroughCast(op, rewriter.insert(copy).result(), rewriter);
    }
}
