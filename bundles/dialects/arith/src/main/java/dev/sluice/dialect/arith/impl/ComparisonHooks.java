package dev.sluice.dialect.arith.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CastOp;
import dev.sluice.dialect.arith.CmpFPredicate;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.arith.CmpfOp;
import dev.sluice.dialect.arith.CmpiOp;
import dev.sluice.dialect.arith.Elements;
import dev.sluice.dialect.arith.IntBinaryOp;
import dev.sluice.dialect.arith.RoundingMode;
import dev.sluice.dialect.arith.semantics.Casts;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.IntegerPredicates;
import dev.sluice.dialect.arith.semantics.Order;
import dev.sluice.dialect.arith.semantics.SoftFloat;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.FloatFormat;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Simplifies comparisons. */
final class ComparisonHooks {
    private ComparisonHooks() {}

    static @Nullable Foldable foldIntegers(CmpiOp op) {
        CmpIPredicate predicate = op.predicate();
        Value lhs = op.lhs();
        if (lhs == op.rhs()) {
            return answer(op.result(), Order.EQUAL.satisfies(predicate));
        }
        Value tested = widenedCondition(op);
        if (tested != null) {
            return tested;
        }
        if (lhs.constant() != null && op.rhs().constant() == null) {
            op.operation().setOperand(0, op.rhs());
            op.operation().setOperand(1, lhs);
            op.setPredicate(IntegerPredicates.swapped(predicate));
            return Foldable.IN_PLACE;
        }
        return Elements.fold(
                op.operation(), in -> FixedInt.of(IntegerPredicates.holds(predicate, in.integer(0), in.integer(1))));
    }

    /** The i1 x in {@code ext(x) != 0} or {@code x != false} or {@code x == true}. */
    private static @Nullable Value widenedCondition(CmpiOp op) {
        CastOp extension = Producers.extension(op.lhs());
        Value x = extension == null ? op.lhs() : extension.in();
        if (x.type() != op.result().type()) {
            return null;
        }
        boolean asksWhetherSet = op.predicate() == CmpIPredicate.NE
                ? ArithConstants.isZero(op.rhs())
                : op.predicate() == CmpIPredicate.EQ && extension == null && ArithConstants.isOne(op.rhs());
        return asksWhetherSet ? x : null;
    }

    static @Nullable Foldable foldFloats(CmpfOp op) {
        CmpFPredicate predicate = op.predicate();
        if (isNaN(op.lhs()) || isNaN(op.rhs())) {
            return answer(op.result(), Order.UNORDERED.satisfies(predicate));
        }
        return Elements.fold(
                op.operation(),
                in -> FixedInt.of(in.floating(0).compare(in.floating(1)).satisfies(predicate)));
    }

    private static boolean isNaN(Value value) {
        FloatAttr constant = ArithConstants.floatOf(value);
        return constant != null && constant.isNaN();
    }

    private static @Nullable Attribute answer(Value result, boolean holds) {
        return ArithConstants.integerAttr(result.type(), holds ? 1 : 0);
    }

    /** {@code (a < b) ^ true = a >= b}. */
    static boolean invert(IntBinaryOp op, Rewriter rewriter) {
        CmpiOp test = CmpiOp.match(op.lhs());
        IntegerAttr mask = op.rhs().constantInteger();
        if (test == null || mask == null || !mask.isOne()) {
            return false;
        }
        CmpIPredicate opposite = IntegerPredicates.inverted(test.predicate());
        rewriter.replace(op.operation(), new ArithBuilder(rewriter).cmpi(test.lhs(), test.rhs(), opposite));
        return true;
    }

    /** {@code ext(a) == ext(b)} just when {@code a == b}. */
    static boolean narrowEquality(CmpiOp op, Rewriter rewriter) {
        CastOp extension = Producers.commonExtension(op.operation());
        if (extension == null || !IntegerPredicates.isEquality(op.predicate())) {
            return false;
        }
        rewriter.setOperand(op.operation(), 0, extension.in());
        rewriter.setOperand(
                op.operation(), 1, requireNonNull(CastOp.match(op.rhs())).in());
        return true;
    }

    /** Compares an integer with a constant directly, as in {@code sitofp(x) < 2.5} just when {@code x <= 2}. */
    static boolean compareAsIntegers(CmpfOp op, Rewriter rewriter) {
        CastOp conversion = Producers.fromInteger(op.lhs());
        if (conversion == null || !(op.rhs().constant() instanceof FloatAttr constant) || constant.isNaN()) {
            return false;
        }
        Value test = integerTest(conversion, op.predicate(), SoftFloat.of(constant), rewriter);
        if (test != null) {
            rewriter.replace(op.operation(), test);
        }
        return test != null;
    }

    private static @Nullable Value integerTest(
            CastOp conversion, CmpFPredicate predicate, SoftFloat bound, Builder builder) {
        FloatFormat format = bound.format();
        if (!format.hasInfinity()) {
            return null;
        }
        Value x = conversion.in();
        int width = x.type().width();
        boolean signed = conversion.operation().is(ArithOps.SITOFP);
        boolean less = Order.LESS.satisfies(predicate);
        boolean greater = Order.GREATER.satisfies(predicate);
        if (SoftFloat.nearest(format, FixedInt.greatest(width, signed).read(signed))
                        .compare(bound)
                == Order.LESS) {
            return ArithConstants.bool(builder, less);
        }
        if (SoftFloat.nearest(format, FixedInt.least(width, signed).read(signed))
                        .compare(bound)
                == Order.GREATER) {
            return ArithConstants.bool(builder, greater);
        }
        if (bound.isInfinite()) {
            return null;
        }
        BigInteger whole = bound.toInteger(RoundingMode.TOWARD_ZERO);
        boolean neighboursRound = whole.abs().bitLength() > format.precision();
        if (neighboursRound && !Casts.holdsAll(format, width, signed)) {
            return null;
        }
        boolean equal = SoftFloat.nearest(format, whole).compare(bound).satisfies(predicate);
        CmpIPredicate relation = IntegerPredicates.holdingWhen(less, equal, greater, signed);
        return relation == null
                ? ArithConstants.bool(builder, equal)
                : new ArithBuilder(builder).cmpi(x, ArithConstants.integer(builder, x.type(), whole), relation);
    }
}
