package dev.sluice.dialect.index.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.IntegerFunction;
import dev.sluice.dialect.arith.semantics.IntegerPredicates;
import dev.sluice.dialect.arith.semantics.Order;
import dev.sluice.dialect.index.IndexBinaryOp;
import dev.sluice.dialect.index.IndexBuilder;
import dev.sluice.dialect.index.IndexCastOp;
import dev.sluice.dialect.index.IndexCmpOp;
import dev.sluice.dialect.index.IndexCmpPredicate;
import dev.sluice.dialect.index.IndexOps;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Simplifies index arithmetic. Each rule is worked at 32 bits and at 64, and applies only if they agree. */
final class IndexFolds {
    private static final int NARROW = 32;
    private static final int WIDE = 64;

    private IndexFolds() {}

    static @Nullable Foldable binary(IndexBinaryOp op) {
        IntegerAttr rhs = op.rhs().constantInteger();
        if (rhs == null) {
            return null;
        }
        IntegerFunction function = functionOf(op);
        IntegerAttr lhs = op.lhs().constantInteger();
        if (lhs != null) {
            FixedInt wide = function.apply(at(WIDE, lhs), at(WIDE, rhs));
            FixedInt narrow = function.apply(at(NARROW, lhs), at(NARROW, rhs));
            return wide != null && wide.resize(NARROW, true).equals(narrow) ? wide.toAttribute(rhs.type()) : null;
        }
        if (function.isIdentity(at(WIDE, rhs)) && function.isIdentity(at(NARROW, rhs))) {
            return op.lhs();
        }
        return function == IntegerFunction.MULI && rhs.isZero() ? op.rhs() : null;
    }

    /** {@code (x + 2) + 3 = x + (2 + 3)}. Every operation here that commutes also associates. */
    static boolean groupConstants(IndexBinaryOp op, Rewriter rewriter) {
        Operation inner = op.lhs().definedBy(op.operation().name());
        if (inner == null
                || !inner.has(Trait.COMMUTATIVE)
                || op.rhs().constant() == null
                || inner.operand(1).constant() == null
                || inner.operand(0).constant() != null) {
            return false;
        }
        IndexBuilder index = new IndexBuilder(rewriter);
        Value constants = index.indexBinary(op.variant(), inner.operand(1), op.rhs());
        rewriter.replace(op.operation(), index.indexBinary(op.variant(), inner.operand(0), constants));
        return true;
    }

    static @Nullable Foldable comparison(IndexCmpOp op) {
        CmpIPredicate predicate = CmpIPredicate.of(op.pred().value());
        if (op.lhs() == op.rhs()) {
            return IntegerAttr.ofBool(op.context(), Order.EQUAL.satisfies(predicate));
        }
        IntegerAttr rhs = op.rhs().constantInteger();
        if (rhs == null) {
            return null;
        }
        Boolean wide = decide(predicate, op.lhs(), at(WIDE, rhs));
        Boolean narrow = decide(predicate, op.lhs(), at(NARROW, rhs));
        return wide != null && wide.equals(narrow) ? IntegerAttr.ofBool(op.context(), wide) : null;
    }

    /** The outcome, if {@code lhs} is a constant or is held to one side of {@code rhs} by a minimum or maximum. */
    private static @Nullable Boolean decide(CmpIPredicate predicate, Value lhs, FixedInt rhs) {
        int width = rhs.width();
        IntegerAttr constant = lhs.constantInteger();
        if (constant != null) {
            return IntegerPredicates.holds(predicate, at(width, constant), rhs);
        }
        IndexBinaryOp clamp = IndexBinaryOp.match(lhs);
        IntegerAttr bound = clamp == null ? null : clamp.rhs().constantInteger();
        if (clamp == null || bound == null) {
            return null;
        }
        FixedInt limit = at(width, bound);
        return switch (clamp.variant()) {
            case MAXS -> throughout(predicate, limit, FixedInt.greatest(width, true), rhs);
            case MAXU -> throughout(predicate, limit, FixedInt.greatest(width, false), rhs);
            case MINS -> throughout(predicate, FixedInt.least(width, true), limit, rhs);
            case MINU -> throughout(predicate, FixedInt.least(width, false), limit, rhs);
            default -> null;
        };
    }

    /** The outcome that every value from {@code first} up to {@code last} has, if they share one. */
    private static @Nullable Boolean throughout(CmpIPredicate predicate, FixedInt first, FixedInt last, FixedInt rhs) {
        boolean signed = IntegerPredicates.isEquality(predicate)
                ? first.signed().compareTo(last.signed()) <= 0
                : IntegerPredicates.isSigned(predicate);
        if (first.read(signed).compareTo(last.read(signed)) > 0) {
            return null;
        }
        Order lowest = Order.of(first.read(signed).compareTo(rhs.read(signed)));
        Order highest = Order.of(last.read(signed).compareTo(rhs.read(signed)));
        boolean straddles = lowest == Order.LESS && highest == Order.GREATER;
        boolean outcome = lowest.satisfies(predicate);
        boolean shared = !straddles && highest.satisfies(predicate) == outcome;
        return shared ? outcome : null;
    }

    /** {@code a - b == 0} just when {@code a == b}. The like is false of orderings, since the difference may wrap. */
    static boolean compareDifference(IndexCmpOp op, Rewriter rewriter) {
        if (op.pred() != IndexCmpPredicate.EQ && op.pred() != IndexCmpPredicate.NE) {
            return false;
        }
        for (int side = 0; side < 2; side++) {
            Operation difference = op.operation().operand(side).definedBy(IndexOps.SUB);
            if (difference != null && ArithConstants.isZero(op.operation().operand(1 - side))) {
                rewriter.setOperand(op.operation(), side, difference.operand(0));
                rewriter.setOperand(op.operation(), 1 - side, difference.operand(1));
                return true;
            }
        }
        return false;
    }

    static @Nullable Foldable cast(IndexCastOp op) {
        IntegerAttr input = op.input().constantInteger();
        if (input == null) {
            return null;
        }
        Type type = op.output().type();
        boolean signed = op.operation().is(IndexOps.CASTS);
        FixedInt result = FixedInt.of(input).resize(FixedInt.widthOf(type), signed);
        boolean agree = type instanceof IndexType
                || at(NARROW, input).resize(result.width(), signed).equals(result);
        return agree ? result.toAttribute(type) : null;
    }

    private static IntegerFunction functionOf(IndexBinaryOp op) {
        return IntegerFunction.of(requireNonNull(op.operation().kind().data("twin")));
    }

    private static FixedInt at(int width, IntegerAttr index) {
        return FixedInt.of(width, index.value());
    }
}
