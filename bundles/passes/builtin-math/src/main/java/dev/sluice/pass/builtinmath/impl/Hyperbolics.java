package dev.sluice.pass.builtinmath.impl;

/** The hyperbolic functions and their inverses. */
final class Hyperbolics {
    /** Where {@link Polynomial#TANH} ends. */
    private static final double SMALL_TANH = 0.8;

    private Hyperbolics() {}

    static Real sinh(Real x) {
        return oddLikeIdentity(x, halfSumOfExponentials(x.abs(), -1));
    }

    static Real cosh(Real x) {
        return halfSumOfExponentials(x.abs(), 1);
    }

    /** {@code (exp(a) + sign * exp(-a)) / 2}, scaled last so that it overflows only where the result does. */
    private static Real halfSumOfExponentials(Real a, int sign) {
        Exponentials.Power power = Exponentials.precise(a.atMost(a.format.expLimit));
        Pair rising = power.significand().normalized();
        Real ratio =
                power.exponent().times(-2).atLeast(-2L * a.format.precision).powerOfTwo(a.format);
        Pair falling = new Pair(ratio.times(sign), a.constant(-0.0)).over(rising);
        return rising.plusSmaller(falling).rounded().scaled(power.exponent().plus(-1));
    }

    static Real tanh(Real x) {
        Real a = x.abs();
        Real square = a.squared();
        Real small = Polynomial.TANH.at(square).times(square).timesPlus(a, a);
        Real exponential = Exponentials.expOfModerate(a.plus(a).atMost(x.format.precision));
        Real large = exponential.plus(1).reciprocal().timesPlus(-2, 1);
        return a.below(SMALL_TANH).pick(small, large).withSignOf(x);
    }

    static Real asinh(Real x) {
        return oddLikeIdentity(x, logOfSumWithRoot(x.abs(), 1));
    }

    static Real acosh(Real x) {
        return x.above(1).pick(logOfSumWithRoot(x, -1), x.is(1).pick(0, x.constant(Double.NaN)));
    }

    /** {@code log(a + sqrt(a^2 + offset))}, which is {@code log(a) + log(2)} long before the square overflows. */
    private static Real logOfSumWithRoot(Real a, int offset) {
        Flag huge = a.above(1 / a.format.tiny());
        Pair sum = Pair.product(a, a).plus(a.constant(offset)).sqrt().plus(a).normalized();
        Pair logarithm = Logarithms.log(huge.pick(new Pair(a, a.constant(0)), sum));
        Real doubling = huge.pick(Constant.LN_2.part(a.format, 0), a.constant(0));
        return a.belowInfinity().pick(logarithm.plusLow(doubling).rounded(), a);
    }

    static Real atanh(Real x) {
        Real a = x.abs();
        Real one = x.constant(1);
        Pair ratio =
                Pair.orderedSum(one, a).over(Pair.orderedSum(one, a.negated())).normalized();
        Real outside = a.is(1).pick(Double.POSITIVE_INFINITY, x.constant(Double.NaN));
        return oddLikeIdentity(
                x, a.below(1).pick(Logarithms.log(ratio).rounded().times(0.5), outside));
    }

    /** An odd function with slope one at zero, given its value for the magnitude of {@code x}. */
    private static Real oddLikeIdentity(Real x, Real ofMagnitude) {
        return x.abs().below(x.format.tiny()).pick(x, ofMagnitude.withSignOf(x));
    }
}
