package dev.sluice.pass.builtinmath.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.CmpFPredicate;
import dev.sluice.ir.Value;

/**
 * A float of the code being made. Each operation rounds once and has no fast-math flags, since the algorithms count on
 * the exact rounding errors. Comparisons are false for NaN.
 */
final class Real {
    final Emitter emitter;
    final Format format;
    final Value value;

    /** A whole number, both as a float and as an integer of the same width. */
    record Whole(Real real, Int integer) {}

    /** The number {@code significand * 2^exponent}. */
    record Split(Real significand, Int exponent) {}

    Real(Emitter emitter, Format format, Value value) {
        this.emitter = emitter;
        this.format = format;
        this.value = value;
    }

    Real with(Value other) {
        return new Real(emitter, format, other);
    }

    Real constant(double number) {
        return with(ArithConstants.floating(emitter.builder, value.type(), number));
    }

    Real plus(Real other) {
        return with(emitter.arith.addf(value, other.value));
    }

    Real plus(double number) {
        return plus(constant(number));
    }

    Real minus(Real other) {
        return with(emitter.arith.subf(value, other.value));
    }

    Real times(Real other) {
        return with(emitter.arith.mulf(value, other.value));
    }

    Real times(double number) {
        return times(constant(number));
    }

    Real squared() {
        return times(this);
    }

    Real over(Real other) {
        return with(emitter.arith.divf(value, other.value));
    }

    Real reciprocal() {
        return constant(1).over(this);
    }

    /** A fused multiply-add. */
    Real timesPlus(Real factor, Real addend) {
        return with(emitter.math.fma(value, factor.value, addend.value));
    }

    Real timesPlus(double factor, Real addend) {
        return timesPlus(constant(factor), addend);
    }

    Real timesPlus(Real factor, double addend) {
        return timesPlus(factor, constant(addend));
    }

    Real timesPlus(double factor, double addend) {
        return timesPlus(constant(factor), addend);
    }

    Real negated() {
        return with(emitter.arith.negf(value));
    }

    Real abs() {
        return with(emitter.math.absf(value));
    }

    Real withSignOf(Real other) {
        return with(emitter.math.copysign(value, other.value));
    }

    Real sqrt() {
        return with(emitter.math.sqrt(value));
    }

    Real truncated() {
        return with(emitter.math.trunc(value));
    }

    /** NaN stays NaN. */
    Real atMost(double most) {
        return above(most).pick(most, this);
    }

    /** NaN stays NaN. */
    Real atLeast(double least) {
        return below(least).pick(least, this);
    }

    Flag is(Real other) {
        return compare(CmpFPredicate.OEQ, other);
    }

    Flag is(double number) {
        return is(constant(number));
    }

    Flag differsFrom(Real other) {
        return compare(CmpFPredicate.ONE, other);
    }

    Flag below(double number) {
        return compare(CmpFPredicate.OLT, constant(number));
    }

    Flag above(Real other) {
        return compare(CmpFPredicate.OGT, other);
    }

    Flag above(double number) {
        return above(constant(number));
    }

    Flag reaches(Real other) {
        return compare(CmpFPredicate.OGE, other);
    }

    Flag belowInfinity() {
        return below(Double.POSITIVE_INFINITY);
    }

    Flag isPositiveAndFinite() {
        return above(0).and(belowInfinity());
    }

    private Flag compare(CmpFPredicate predicate, Real other) {
        return new Flag(emitter, emitter.arith.cmpf(value, other.value, predicate));
    }

    Int bits() {
        return new Int(emitter, emitter.arith.bitcast(emitter.intType(format.width), value));
    }

    /**
     * The whole number nearest to {@code this * factor}, which must be below 2^(precision - 2). Adding a large number
     * leaves it in the low bits; that is faster than a conversion, and never poison.
     */
    Whole nearestWholeTimes(double factor) {
        double shifter = Math.scalb(1.5, format.fractionBits);
        Real shifted = timesPlus(factor, shifter);
        return new Whole(shifted.plus(-shifter), shifted.bits().plus(-format.bitsOf(shifter)));
    }

    /** Times 2^exponent. Going in two steps reaches the subnormal numbers and infinity. */
    Real scaled(Int exponent) {
        Int half = exponent.shiftRight(1);
        return times(half.powerOfTwo(format)).times(exponent.minus(half).powerOfTwo(format));
    }

    /** Splits a positive finite number, even a subnormal one, so that the significand is in [least, 2 least). */
    Split split(double least) {
        Flag subnormal = below(format.leastNormal());
        Int bits =
                subnormal.pick(times(Math.scalb(1.0, format.precision)), this).bits();
        Int offset = bits.plus(-format.bitsOf(least));
        Int exponent = offset.shiftRight(format.fractionBits);
        Real significand =
                offset.and(format.fractionMask()).plus(format.bitsOf(least)).asReal(format);
        return new Split(significand, subnormal.pick(exponent.plus(-format.precision), exponent));
    }
}
