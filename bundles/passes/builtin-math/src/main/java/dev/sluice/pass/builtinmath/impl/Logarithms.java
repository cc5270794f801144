package dev.sluice.pass.builtinmath.impl;

/** Logarithms, from {@code x = 2^k * (1 + f)} with {@code 1 + f} within a factor of sqrt(2) of one. */
final class Logarithms {
    private static final double SQRT_HALF = Math.sqrt(0.5);

    /** The logarithm {@code k * ln(2) + rest}. */
    private record Parts(Real k, Pair rest) {
        static Parts of(Real x) {
            Real.Split split = x.split(SQRT_HALF);
            Real f = split.significand().plus(-1);
            return new Parts(exponentOf(split), new Pair(f, f.squared().times(Polynomial.LOG.at(f))));
        }

        Pair sum() {
            return Pair.of(Constant.LN_2, k).times(k).plusSmaller(rest);
        }
    }

    private Logarithms() {}

    static Real log(Real x) {
        return orSpecial(x, Parts.of(x).sum().rounded());
    }

    static Real log2(Real x) {
        Parts parts = Parts.of(x);
        Pair rest = parts.rest().normalized().times(Pair.of(Constant.LOG2_E, x));
        return orSpecial(
                x, Pair.orderedSum(parts.k(), rest.high()).plusLow(rest.low()).rounded());
    }

    static Real log10(Real x) {
        return orSpecial(
                x,
                Parts.of(x)
                        .sum()
                        .normalized()
                        .times(Pair.of(Constant.LOG10_E, x))
                        .rounded());
    }

    static Real log1p(Real x) {
        Pair sum = Pair.sum(x.constant(1), x);
        return x.is(0).pick(x, orSpecial(sum.high(), log(sum).rounded()));
    }

    /** Of a positive, finite and normalized pair. */
    static Pair log(Pair x) {
        return Parts.of(x.high()).sum().plusLow(x.low().over(x.high()));
    }

    /**
     * The logarithm of a positive finite number, with the dozen more bits that a power loses. It is {@code 2 atanh(s)}
     * for {@code s = f / (2 + f)}, whose series is short enough to take the first terms in pairs.
     */
    static Pair precise(Real x) {
        Real.Split split = x.split(SQRT_HALF);
        Real f = split.significand().plus(-1);
        Pair s = new Pair(f, x.constant(-0.0))
                .over(Pair.orderedSum(x.constant(2), f))
                .normalized();
        Pair z = s.times(s);
        Pair higherTerms = z.times(Polynomial.LOG_OF_RATIO.at(z.high()));
        Pair series =
                Pair.of(Constant.THIRD, x).plusSmaller(higherTerms).times(z).plusOne();
        return new Parts(exponentOf(split), s.times(series).timesExactly(x.constant(2)))
                .sum()
                .normalized();
    }

    /** The given logarithm where {@code x} is positive and finite, and the right special value elsewhere. */
    static Real orSpecial(Real x, Real logarithm) {
        Real special = x.is(0).pick(Double.NEGATIVE_INFINITY, x.above(0).pick(x, x.constant(Double.NaN)));
        return x.isPositiveAndFinite().pick(logarithm, special);
    }

    private static Real exponentOf(Real.Split split) {
        return split.exponent().resized(Integer.SIZE).toReal(split.significand().format);
    }
}
