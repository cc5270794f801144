package dev.sluice.pass.controlflow.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.arith.IntegerOverflowFlags;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.affine.IntegerSet;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Computes affine maps with arith operations. A builder that folds asks for the best code, and gets shifts and masks
 * for powers of two; any other gets the operations that MLIR makes.
 */
final class IndexArithmetic {
    private final Builder builder;
    private final ArithBuilder arith;
    private final Operation user;

    IndexArithmetic(Builder builder, Operation user) {
        this.builder = builder;
        this.arith = new ArithBuilder(builder);
        this.user = user;
    }

    List<Value> results(AffineMap map, List<Value> operands) {
        List<Value> results = new ArrayList<>(map.resultCount());
        for (AffineExpr result : map.results()) {
            results.add(compute(result, map.dimCount(), operands));
        }
        return results;
    }

    /** The least or the greatest result. */
    Value extreme(AffineMap map, List<Value> operands, boolean least) {
        List<Value> results = results(map, operands);
        Value extreme = results.get(0);
        for (Value result : results.subList(1, results.size())) {
            extreme = least ? arith.minsi(extreme, result) : arith.maxsi(extreme, result);
        }
        return extreme;
    }

    Value contains(IntegerSet set, List<Value> operands) {
        Value zero = number(0);
        Value all = null;
        AffineMap constraints = set.constraints();
        for (int i = 0; i < constraints.resultCount(); i++) {
            Value side = compute(constraints.result(i), constraints.dimCount(), operands);
            Value holds = arith.cmpi(side, zero, set.isEquality(i) ? CmpIPredicate.EQ : CmpIPredicate.SGE);
            all = all == null ? holds : arith.andi(all, holds);
        }
        return all != null ? all : ArithConstants.bool(builder, true);
    }

    private Value compute(AffineExpr expr, int dimCount, List<Value> operands) {
        if (!expr.isBinary()) {
            return expr.isConstant()
                    ? number(expr.value())
                    : operands.get(expr.position() + (expr.isDim() ? 0 : dimCount));
        }
        boolean divides = expr.kind() != AffineExpr.Kind.ADD && expr.kind() != AffineExpr.Kind.MUL;
        if (divides && expr.right().isConstant() && expr.right().value() <= 0) {
            throw user.error(
                    "cannot be lowered: it divides by " + expr.right().value() + ", but a divisor must be positive");
        }
        Value left = compute(expr.left(), dimCount, operands);
        Value right = compute(expr.right(), dimCount, operands);
        return switch (expr.kind()) {
            case ADD -> arith.addi(left, right);
            case MUL -> arith.muli(left, right, IntegerOverflowFlags.NSW);
            case MOD -> modulo(left, right, IntegerOverflowFlags.NONE);
            case FLOOR_DIV -> floorQuotient(left, right);
            default -> ceilQuotient(left, right);
        };
    }

    private Value modulo(Value dividend, Value divisor, IntegerOverflowFlags flags) {
        int shift = exponentOf(divisor);
        if (shift >= 0) {
            return arith.andi(dividend, number((1L << shift) - 1));
        }
        Value remainder = arith.remsi(dividend, divisor);
        Value isNegative = arith.cmpi(remainder, number(0), CmpIPredicate.SLT);
        return arith.select(isNegative, arith.addi(remainder, divisor, flags), remainder);
    }

    /** For negative {@code a}, {@code floor(a / b) = -1 - (-1 - a) / b}, and nothing in that overflows. */
    private Value floorQuotient(Value dividend, Value divisor) {
        int shift = exponentOf(divisor);
        if (shift >= 0) {
            return arith.shrsi(dividend, number(shift));
        }
        Value minusOne = number(-1);
        Value isNegative = arith.cmpi(dividend, number(0), CmpIPredicate.SLT);
        Value quotient = arith.divsi(arith.select(isNegative, arith.subi(minusOne, dividend), dividend), divisor);
        return arith.select(isNegative, arith.subi(minusOne, quotient), quotient);
    }

    /** For positive {@code a}, {@code ceil(a / b) = (a - 1) / b + 1}; otherwise it is {@code -(-a / b)}. */
    private Value ceilQuotient(Value dividend, Value divisor) {
        Value zero = number(0);
        Value one = number(1);
        Value isAtMostZero = arith.cmpi(dividend, zero, CmpIPredicate.SLE);
        Value reduced = arith.select(isAtMostZero, arith.subi(zero, dividend), arith.subi(dividend, one));
        Value quotient = arith.divsi(reduced, divisor);
        return arith.select(isAtMostZero, arith.subi(zero, quotient), arith.addi(quotient, one));
    }

    /** The shift that may stand for a divisor, at any width of index from 32 bits; or else -1. */
    private int exponentOf(Value divisor) {
        IntegerAttr known = builder.folds() ? divisor.constantInteger() : null;
        return known != null
                        && Long.bitCount(known.value()) == 1
                        && known.value() > 0
                        && known.value() <= Integer.MAX_VALUE
                ? Long.numberOfTrailingZeros(known.value())
                : -1;
    }

    /** The digits of an index, given the radix of each but the first. */
    List<Value> digits(Value index, List<MixedIndex> radices) {
        List<Value> weights = weights(radices, true);
        List<Value> digits = new ArrayList<>();
        digits.add(
                exponentOf(weights.get(0)) >= 0
                        ? floorQuotient(index, weights.get(0))
                        : arith.floordivsi(index, weights.get(0)));
        for (int i = 0; i < weights.size(); i++) {
            Value rest = modulo(index, weights.get(i), IntegerOverflowFlags.NSW);
            digits.add(i + 1 == weights.size() ? rest : arith.divsi(rest, weights.get(i + 1)));
        }
        return digits;
    }

    /** The inverse of {@link #digits}. */
    Value index(List<Value> digits, List<MixedIndex> radices, boolean disjoint) {
        List<Value> weights = weights(radices, disjoint);
        Value sum = null;
        for (int i = 0; i < digits.size(); i++) {
            Value term = i == weights.size()
                    ? digits.get(i)
                    : arith.muli(digits.get(i), weights.get(i), IntegerOverflowFlags.NSW);
            sum = sum == null ? term : arith.addi(sum, term, IntegerOverflowFlags.NSW);
        }
        return Objects.requireNonNull(sum);
    }

    /** What one counts for in each digit but the last. */
    private List<Value> weights(List<MixedIndex> radices, boolean arePositive) {
        IntegerOverflowFlags flags =
                arePositive ? IntegerOverflowFlags.NSW.or(IntegerOverflowFlags.NUW) : IntegerOverflowFlags.NSW;
        Value[] weights = new Value[radices.size()];
        long known = 1;
        Value unknown = null;
        for (int i = radices.size() - 1; i >= 0; i--) {
            Value radix = radices.get(i).value();
            if (radix == null) {
                known *= radices.get(i).number();
            } else {
                unknown = unknown == null ? radix : arith.muli(unknown, radix, flags);
            }
            weights[i] =
                    unknown == null ? number(known) : known == 1 ? unknown : arith.muli(unknown, number(known), flags);
        }
        return List.of(weights);
    }

    private Value number(long value) {
        return ArithConstants.index(builder, value);
    }
}
