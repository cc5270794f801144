package dev.sluice.pass.builtinmath.impl;

import java.util.ArrayList;
import java.util.List;

/**
 * Payne and Hanek's reduction. It multiplies the significand, as an integer, by only those bits of 2/pi that give
 * neither whole turns nor negligible amounts. Long numbers are lists of words, the most significant first.
 */
final class HugeAngles {
    /** 2/pi in fixed point; the first word is its whole part. */
    private static final long[] TWO_OVER_PI = {
        0x0000000000000000L, 0xa2f9836e4e441529L, 0xfc2757d1f534ddc0L, 0xdb6295993c439041L, 0xfe5163abdebbc561L,
        0xb7246e3a424dd2e0L, 0x06492eea09d1921cL, 0xfe1deb1cb129a73eL, 0xe88235f52ebb4484L, 0xe99c7026b45f7e41L,
        0x3991d639835339f4L, 0x9c845f8bbdf9283bL, 0x1ff897ffde05980fL, 0xef2f118b5a0a6d1fL, 0x6d367ecf27cb09b7L,
        0x4f463f669e5fea2dL, 0x7527bac7ebe5f17bL, 0x3d0739f78a5292eaL, 0x6bfb5fb11f8d5d08L, 0x56033046fc7b6babL
    };

    private HugeAngles() {}

    static Angle reduce(Real x) {
        Format format = x.format;
        Int bits = x.abs().bits().resized(Long.SIZE);
        Int significand = bits.and(format.fractionMask()).plus(1L << format.fractionBits);
        Int exponentOfLastBit = bits.shiftRight(format.fractionBits).plus(-format.bias - format.fractionBits);
        List<Int> turns = fractionOfProduct(significand, window(exponentOfLastBit.plus(Long.SIZE - 2), format));

        // The top two bits count quarter turns. Reading the others as signed rounds that count to the nearest.
        Int quarters = turns.get(0).plus(1L << 61).shiftRightUnsigned(62).resized(format.width);
        Pair rest = signedFraction(shiftLeft(turns, bits.constant(2)), format).times(Pair.of(Constant.HALF_PI, x));
        Real sign = x.abs().belowInfinity().pick(x.constant(1).withSignOf(x), x.constant(Double.NaN));
        return new Angle(
                x.below(0).pick(quarters.times(-1), quarters), rest.normalized().timesExactly(sign));
    }

    /** The bits of the table from an offset on. Selects pick the words, so that no memory is needed. */
    private static List<Int> window(Int offset, Format format) {
        int length = format == Format.SINGLE ? 2 : 3;
        int lastStart = (format.bias - format.fractionBits + Long.SIZE - 2) / Long.SIZE;
        Int start = offset.shiftRight(6);
        List<Int> words = new ArrayList<>();
        for (int i = 0; i <= length; i++) {
            words.add(offset.constant(TWO_OVER_PI[i]));
        }
        for (int candidate = 1; candidate <= lastStart; candidate++) {
            Flag chosen = start.is(candidate);
            for (int i = 0; i <= length; i++) {
                words.set(i, chosen.pick(offset.constant(TWO_OVER_PI[candidate + i]), words.get(i)));
            }
        }
        return shiftLeft(words, offset.and(Long.SIZE - 1)).subList(0, length);
    }

    /** The first two words after the point of a whole number times a fraction of two or three words. */
    private static List<Int> fractionOfProduct(Int whole, List<Int> fraction) {
        Int high = whole.times(fraction.get(0)).plus(whole.timesHigh(fraction.get(1)));
        Int low = whole.times(fraction.get(1));
        if (fraction.size() == 2) {
            return List.of(high, low);
        }
        Int sum = low.plus(whole.timesHigh(fraction.get(2)));
        return List.of(sum.belowUnsigned(low).pick(high.plus(1), high), sum);
    }

    /** Converts three pieces that each fit a float, so that enough digits remain after many leading zeros. */
    private static Pair signedFraction(List<Int> words, Format format) {
        int spare = Long.SIZE - format.precision;
        Int step = words.get(0).constant(format.precision);
        List<Int> afterFirst = shiftLeft(words, step);
        double unit = Math.scalb(1.0, -format.precision);
        Real first = words.get(0).shiftRight(spare).toReal(format).times(unit);
        Real second = afterFirst.get(0).shiftRightUnsigned(spare).toReal(format).times(unit * unit);
        Real third = shiftLeft(afterFirst, step)
                .get(0)
                .shiftRightUnsigned(spare)
                .toReal(format)
                .times(unit * unit * unit);
        return Pair.orderedSum(first, second).plusLow(third).normalized();
    }

    /** By less than a word. Bits cross over in two steps, because a shift by the full width is poison. */
    private static List<Int> shiftLeft(List<Int> words, Int count) {
        Int back = count.constant(Long.SIZE - 1).minus(count);
        List<Int> shifted = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            Int word = words.get(i).shiftLeft(count);
            boolean last = i == words.size() - 1;
            shifted.add(
                    last ? word : word.or(words.get(i + 1).shiftRightUnsigned(1).shiftRightUnsigned(back)));
        }
        return shifted;
    }
}
