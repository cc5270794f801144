package dev.sluice.pass.builtinmath.impl;

/** The inverse circular functions, as whole quarter turns and a multiple of a small angle. */
final class InverseTrigonometry {
    private InverseTrigonometry() {}

    static Real asin(Real x) {
        Real a = x.abs();
        Flag large = a.above(0.5);
        return angle(large.pick(1, x.constant(0)), large.pick(-2, x.constant(1)), smallArcsine(a, large))
                .withSignOf(x);
    }

    static Real acos(Real x) {
        Real a = x.abs();
        Flag large = a.above(0.5);
        Real quarters = large.pick(x.below(0).pick(2, x.constant(0)), x.constant(1));
        Real multiple = large.pick(2, x.constant(-1)).times(x.constant(1).withSignOf(x));
        return angle(quarters, multiple, smallArcsine(a, large));
    }

    /** {@code asin(a)}, or for a large {@code a} half of {@code acos(a)}, which is {@code asin(sqrt((1 - a) / 2))}. */
    private static Pair smallArcsine(Real a, Flag large) {
        Real square = large.pick(a.timesPlus(-0.5, 0.5), a.squared());
        Real sine = large.pick(square.sqrt(), a);
        return new Pair(sine, Polynomial.ASIN.at(square).times(square.times(sine)));
    }

    static Real atan(Real x) {
        Real a = x.abs();
        Flag steep = a.above(1);
        Pair small = smallArctangent(steep.pick(a.reciprocal(), a));
        return angle(steep.pick(1, x.constant(0)), steep.pick(-1, x.constant(1)), small)
                .withSignOf(x);
    }

    static Real atan2(Real y, Real x) {
        Real rise = y.abs();
        Real run = x.abs();
        Flag steep = rise.above(run);
        Real quotient = steep.pick(run, rise).over(steep.pick(rise, run));
        // Two zeros and two infinities have an angle, though no quotient.
        Real slope = rise.is(run).pick(run.is(0).pick(0, x.constant(1)), quotient);
        Real direction = x.constant(1).withSignOf(x);
        Real quarters = steep.pick(1, x.constant(1).minus(direction));
        return angle(quarters, steep.pick(direction.negated(), direction), smallArctangent(slope))
                .withSignOf(y);
    }

    private static Pair smallArctangent(Real slope) {
        Real square = slope.squared();
        return new Pair(slope, Polynomial.ATAN.at(square).times(square.times(slope)));
    }

    /** {@code quarters * pi/2 + multiple * small}, where both factors are whole and at most two in magnitude. */
    private static Real angle(Real quarters, Real multiple, Pair small) {
        return Pair.of(Constant.HALF_PI, quarters)
                .timesExactly(quarters)
                .plusSmaller(small.timesExactly(multiple))
                .rounded();
    }
}
