package dev.sluice.pass.builtinmath.impl;

/** The roots other than the square root, which hardware has. */
final class Roots {
    private Roots() {}

    static Real rsqrt(Real x) {
        return x.sqrt().reciprocal();
    }

    /** With {@code |x| = 8^k * a}, guesses the root of {@code a} to half the digits, then takes one Newton step. */
    static Real cbrt(Real x) {
        Format format = x.format;
        Real magnitude = x.abs();
        Real.Split split = magnitude.split(1);
        // The exponent over three, rounded down; the product is exact enough for every exponent of f64.
        Int k = split.exponent().plus(3 * 400).times(0x5556).shiftRight(16).plus(-400);
        Int doublings = split.exponent().minus(k.times(3));
        Real a = split.significand().times(doublings.powerOfTwo(format));

        Real inverseOfDoublings =
                doublings.is(0).pick(1, doublings.is(1).pick(StrictMath.cbrt(0.5), x.constant(StrictMath.cbrt(0.25))));
        Real inverse = Polynomial.INVERSE_CBRT.at(split.significand().plus(-1)).times(inverseOfDoublings);
        Real inverseSquared = inverse.squared();
        Real guess = a.times(inverseSquared);
        Pair cube = Pair.product(guess, guess).times(guess);
        Real root = a.minus(cube.high()).minus(cube.low()).timesPlus(inverseSquared.times(1.0 / 3), guess);
        return magnitude
                .isPositiveAndFinite()
                .pick(root.times(k.powerOfTwo(format)).withSignOf(x), x);
    }
}
