package dev.sluice.pass.builtinmath.impl;

/**
 * The unevaluated sum of two floats, which holds about twice their digits. Operations expect {@code low} to be small
 * beside {@code high}, and work only on finite numbers.
 */
record Pair(Real high, Real low) {
    static Pair of(Constant constant, Real like) {
        return new Pair(like.constant(constant.part(like.format, 0)), like.constant(constant.part(like.format, 1)));
    }

    /** The exact sum. */
    static Pair sum(Real a, Real b) {
        Real sum = a.plus(b);
        Real fromB = sum.minus(a);
        return new Pair(sum, a.minus(sum.minus(fromB)).plus(b.minus(fromB)));
    }

    /** The exact sum, in half the steps, where {@code large} is zero or the greater in magnitude. */
    static Pair orderedSum(Real large, Real small) {
        Real sum = large.plus(small);
        return new Pair(sum, small.minus(sum.minus(large)));
    }

    /** The exact product. */
    static Pair product(Real a, Real b) {
        Real product = a.times(b);
        return new Pair(product, a.timesPlus(b, product.negated()));
    }

    Real rounded() {
        return high.plus(low);
    }

    /** The same number, with {@code low} no more than the rounding error of {@code high}. */
    Pair normalized() {
        return orderedSum(high, low);
    }

    Pair negated() {
        return new Pair(high.negated(), low.negated());
    }

    Pair plus(Real other) {
        return sum(high, other).plusLow(low);
    }

    Pair plus(Pair other) {
        return sum(high, other.high).plusLow(low.plus(other.low));
    }

    /** Adds a number that is smaller in magnitude, unless this is zero. */
    Pair plusSmaller(Pair other) {
        return orderedSum(high, other.high).plusLow(low.plus(other.low));
    }

    /** Adds a correction that is too small for its rounding error to matter. */
    Pair plusLow(Real correction) {
        return new Pair(high, low.plus(correction));
    }

    /** One more than this, which must be below one in magnitude. */
    Pair plusOne() {
        return orderedSum(high.constant(1), high).plusLow(low);
    }

    Pair times(Real other) {
        Pair product = product(high, other);
        return new Pair(product.high, low.timesPlus(other, product.low));
    }

    Pair times(Pair other) {
        Pair product = times(other.high);
        return new Pair(product.high, high.timesPlus(other.low, product.low));
    }

    /** Times zero or a power of two, of either sign, which makes no rounding error. */
    Pair timesExactly(Real factor) {
        return new Pair(high.times(factor), low.times(factor));
    }

    /** The divisor must be normalized. */
    Pair over(Pair divisor) {
        Real inverse = divisor.high.reciprocal();
        Real quotient = high.times(inverse);
        Real negated = quotient.negated();
        Real remainder = negated.timesPlus(
                divisor.low, negated.timesPlus(divisor.high, high).plus(low));
        return new Pair(quotient, remainder.times(inverse));
    }

    /** Of a positive number. */
    Pair sqrt() {
        Real root = rounded().sqrt();
        Real remainder = root.negated().timesPlus(root, high).plus(low);
        return new Pair(root, remainder.over(root.plus(root)));
    }
}
