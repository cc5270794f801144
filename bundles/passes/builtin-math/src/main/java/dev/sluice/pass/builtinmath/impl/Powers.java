package dev.sluice.pass.builtinmath.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Powers, with the special cases of C's {@code pow}. */
final class Powers {
    private static final int LOW_BITS = 0xfff;

    private Powers() {}

    static Real powf(Real x, Real y) {
        FloatAttr known = ArithConstants.floatOf(y.value);
        Real simple = known == null ? null : bySmallConstant(x, known.value());
        if (simple != null) {
            return simple;
        }
        Real half = y.times(0.5);
        Flag odd = y.truncated().is(y).and(half.truncated().differsFrom(half));
        Real power = signedPower(x, new Pair(y, y.constant(0)), odd);
        Flag complex = x.negated().isPositiveAndFinite().and(y.truncated().differsFrom(y));
        Flag one = y.is(0).or(x.is(1)).or(x.is(-1).and(y.abs().is(Double.POSITIVE_INFINITY)));
        return one.pick(1, complex.pick(Double.NaN, power));
    }

    static Real fpowi(Real x, Int n) {
        IntegerAttr known = ArithConstants.integerOf(n.value);
        Real simple = known == null ? null : bySmallConstant(x, known.signed().doubleValue());
        if (simple != null) {
            return simple;
        }
        // Two floats hold every exponent that leaves the result finite and not zero.
        Int wide = n.resized(Math.max(n.width(), Integer.SIZE));
        Pair y = Pair.sum(
                wide.and(~LOW_BITS).toReal(x.format), wide.and(LOW_BITS).toReal(x.format));
        return wide.is(0).pick(1, signedPower(x, y, wide.hasBit(0)));
    }

    private static @Nullable Real bySmallConstant(Real x, double y) {
        if (y == 2) {
            return x.squared();
        }
        if (y == 3) {
            return x.squared().times(x);
        }
        return y == -1 ? x.reciprocal() : null;
    }

    /** {@code exp(y * log|x|)}, with the sign of {@code x} if the exponent is odd. */
    private static Real signedPower(Real x, Pair y, Flag odd) {
        double limit = x.format.expLimit;
        Real a = x.abs();
        Pair logarithm = Logarithms.precise(a);
        Pair product = new Pair(Logarithms.orSpecial(a, logarithm.high()), logarithm.low()).times(y);
        Real low = product.high().abs().below(limit).pick(product.low(), x.constant(0));
        Exponentials.Power power =
                Exponentials.precise(new Pair(product.high().atMost(limit).atLeast(-limit), low));
        Real magnitude = power.significand().rounded().scaled(power.exponent());
        return odd.pick(magnitude.withSignOf(x), magnitude);
    }

    /** Squares and multiplies. Only 1 and -1 have negative powers that are not zero. */
    static Int ipowi(Int base, Int n) {
        Flag negative = n.isNegative();
        Int one = base.constant(1);
        List<Value> last = base.emitter.loop(
                List.of(one.value, base.value, negative.pick(n.constant(0), n).value),
                state -> n.with(state.get(2)).isNot(0),
                state -> {
                    Int product = n.with(state.get(0));
                    Int square = n.with(state.get(1));
                    Int bitsLeft = n.with(state.get(2));
                    return List.of(
                            bitsLeft.hasBit(0).pick(product.times(square), product).value,
                            square.times(square).value,
                            bitsLeft.shiftRightUnsigned(1).value);
                });
        Int inverse = base.is(1).or(base.is(-1)).pick(n.hasBit(0).pick(base, one), base.constant(0));
        return negative.pick(inverse, n.with(last.get(0)));
    }
}
