package dev.sluice.pass.builtinmath.impl;

/** Exponentials, as {@code 2^k * exp(r)} with {@code r} within ln(2)/2 of zero. */
final class Exponentials {
    /** The number {@code (1 + fraction) * 2^exponent}. */
    record Power(Pair fraction, Int exponent) {
        Pair significand() {
            return fraction.plusOne();
        }
    }

    private Exponentials() {}

    static Real exp(Real x) {
        Real.Split power = quick(x.atMost(x.format.expLimit).atLeast(-x.format.expLimit));
        return power.significand().scaled(power.exponent());
    }

    /** For an argument whose exponential is far from overflow and underflow, or NaN. */
    static Real expOfModerate(Real x) {
        Real.Split power = quick(x);
        return power.significand().times(power.exponent().powerOfTwo(x.format));
    }

    private static Real.Split quick(Real x) {
        Real.Whole k = x.nearestWholeTimes(Constant.LOG2_E.part(x.format, 0));
        Real r = k.real().timesPlus(-Constant.LN_2.part(x.format, 0), x);
        return new Real.Split(expNearZero(k.real().timesPlus(-Constant.LN_2.part(x.format, 1), r)), k.integer());
    }

    static Real exp2(Real x) {
        double limit = x.format.bias + x.format.precision + 1;
        Real bounded = x.atMost(limit).atLeast(-limit);
        Real.Whole k = bounded.nearestWholeTimes(1);
        Real fraction = bounded.minus(k.real());
        Pair ln2 = Pair.of(Constant.LN_2, x);
        return expNearZero(fraction.timesPlus(ln2.high(), fraction.times(ln2.low())))
                .scaled(k.integer());
    }

    private static Real expNearZero(Real r) {
        return Polynomial.EXP.at(r).timesPlus(r, 1).timesPlus(r, 1);
    }

    /** As {@code 2^k * (1 - 2^-k + fraction)}, in which nothing cancels where k is zero. */
    static Real expm1(Real x) {
        Format format = x.format;
        Power power = precise(x.atMost(format.expLimit).atLeast(-format.precision));
        Real inverseScale = power.exponent().times(-1).atLeast(1 - format.bias).powerOfTwo(format);
        Pair unscaled = Pair.sum(x.constant(1), inverseScale.negated()).plusSmaller(power.fraction());
        return unscaled.rounded().scaled(power.exponent()).withSignOf(x);
    }

    /** The exponential to a few more bits than the format has, for an argument within {@link Format#expLimit}. */
    static Power precise(Real x) {
        return precise(new Pair(x, x.constant(-0.0)));
    }

    static Power precise(Pair x) {
        Format format = x.high().format;
        Real.Whole k = x.high().nearestWholeTimes(Constant.LOG2_E.part(format, 0));
        Pair reduced = Pair.orderedSum(
                k.real().timesPlus(-Constant.LN_2.part(format, 0), x.high()),
                k.real().timesPlus(-Constant.LN_2.part(format, 1), x.low()));
        Real r = reduced.high();
        Real tail = r.squared().timesPlus(Polynomial.EXP.at(r), reduced.low().timesPlus(r, reduced.low()));
        return new Power(Pair.orderedSum(r, tail), k.integer());
    }
}
