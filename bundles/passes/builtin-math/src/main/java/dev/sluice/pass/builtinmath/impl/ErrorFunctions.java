package dev.sluice.pass.builtinmath.impl;

/** The error function and its complement. */
final class ErrorFunctions {
    private static final double SLOPE_AT_ZERO = 2 / Math.sqrt(Math.PI);

    private ErrorFunctions() {}

    static Real erf(Real x) {
        Real a = x.abs();
        Real small = Polynomial.ERF.at(a.squared()).timesPlus(a, a);
        Real complement = Exponentials.expOfModerate(
                Polynomial.LOG_ERFC.at(a.atMost(x.format.erfLimit).plus(-1)));
        return a.below(1).pick(small, x.constant(1).minus(complement)).withSignOf(x);
    }

    /** As {@code exp(-a^2) * (1 + P(t)) / (1 + 2a)}, where {@code t} maps all magnitudes {@code a} into [-1, 1). */
    static Real erfc(Real x) {
        Real a = x.abs().atMost(x.format.erfcLimit);
        Real t = Pair.sum(a, x.constant(-3)).over(Pair.sum(a, x.constant(3))).rounded();
        Pair factor = Pair.orderedSum(x.constant(1), Polynomial.ERFC.at(t)).over(Pair.sum(x.constant(1), a.plus(a)));
        Exponentials.Power gaussian = Exponentials.precise(Pair.product(a, a.negated()));
        Real tail = gaussian.significand().times(factor).rounded().scaled(gaussian.exponent());
        Real general = x.below(0).pick(x.constant(2).minus(tail), tail);
        return a.below(x.format.tiny()).pick(x.timesPlus(-SLOPE_AT_ZERO, 1), general);
    }
}
