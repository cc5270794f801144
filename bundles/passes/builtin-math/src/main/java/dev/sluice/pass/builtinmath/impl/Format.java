package dev.sluice.pass.builtinmath.impl;

import dev.sluice.ir.type.FloatFormat;

/** A float format that the functions compute in, and the limits that depend on it. */
enum Format {
    SINGLE(FloatFormat.F32, 105, 0x1p16, 4, 10.5),
    DOUBLE(FloatFormat.F64, 750, 0x1p40, 6, 27.5);

    final int width;
    final int precision;
    final int fractionBits;
    final int bias;
    /** Beyond this magnitude, {@code exp} is zero or infinite. */
    final double expLimit;
    /** Up to this angle, three parts of pi/2 are enough to reduce it. */
    final double moderateAngle;
    /** From here on, {@code erf} rounds to one. */
    final double erfLimit;
    /** From here on, {@code erfc} rounds to zero. */
    final double erfcLimit;

    Format(FloatFormat layout, double expLimit, double moderateAngle, double erfLimit, double erfcLimit) {
        this.width = layout.width();
        this.precision = layout.precision();
        this.fractionBits = layout.fractionBits();
        this.bias = layout.bias();
        this.expLimit = expLimit;
        this.moderateAngle = moderateAngle;
        this.erfLimit = erfLimit;
        this.erfcLimit = erfcLimit;
    }

    double round(double value) {
        return this == SINGLE ? (float) value : value;
    }

    long bitsOf(double value) {
        return this == SINGLE ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value);
    }

    long fractionMask() {
        return (1L << fractionBits) - 1;
    }

    double leastNormal() {
        return Math.scalb(1.0, 1 - bias);
    }

    /** Below this magnitude, a number's square vanishes beside one. */
    double tiny() {
        return Math.scalb(1.0, -(precision + 1) / 2);
    }
}
