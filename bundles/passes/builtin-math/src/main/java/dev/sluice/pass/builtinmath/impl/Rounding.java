package dev.sluice.pass.builtinmath.impl;

import dev.sluice.ir.Value;
import java.util.List;

/** Rounding and remainders, whose results are exact. */
final class Rounding {
    private Rounding() {}

    /** Adds just under a half, because a full half would carry the number before 0.5 up to one. */
    static Real round(Real x) {
        double almostHalf = 0.5 - Math.scalb(0.5, -x.format.precision);
        return x.plus(x.constant(almostHalf).withSignOf(x)).truncated();
    }

    /** C's {@code fmod}, by long division in which each digit is nearly as wide as the format. For scalars only. */
    static Real remf(Real x, Real y) {
        Real divisor = y.abs();
        Real significand = divisor.split(1).significand();
        Real dividend = x.abs().belowInfinity().and(divisor.above(0)).pick(x.abs(), x.constant(Double.NaN));
        List<Value> remainder = x.emitter.loop(
                List.of(dividend.value),
                left -> x.with(left.get(0)).reaches(divisor),
                left -> List.of(withoutLeadingDigit(x.with(left.get(0)), divisor, significand).value));
        return x.with(remainder.get(0)).withSignOf(x);
    }

    /** Doubles the divisor until the quotient fits a float. That can round up by one, which adding back undoes. */
    private static Real withoutLeadingDigit(Real left, Real divisor, Real divisorSignificand) {
        Format format = left.format;
        Real leadingBit = left.bits().and(~format.fractionMask()).asReal(format);
        Real aligned = leadingBit.times(Math.scalb(1.0, 2 - format.precision)).times(divisorSignificand);
        Real step = aligned.above(divisor).pick(aligned, divisor);
        Real rest = left.over(step).truncated().negated().timesPlus(step, left);
        return rest.below(0).pick(rest.plus(step), rest);
    }
}
