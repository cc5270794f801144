package dev.sluice.ir.text;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;

/** A number as it is written. Its type comes later in the text, and decides its bits. */
final class NumberLiteral {
    /** The powers of ten that a double holds exactly. */
    private static final double[] POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };
    /** So many digits, decimal or hexadecimal, cannot overflow a long. */
    private static final int SAFE_DIGITS = 15;

    private final Lexer in;
    private final int sign;
    private final boolean negative;
    private final int radix;
    private final int start;
    private final int end;
    private final boolean isFloat;
    /** The digits without the point, which are valid if there are few enough. */
    private long digits;

    private int digitCount;
    private int exponent;

    /** Consumes a number with an optional sign. */
    NumberLiteral(Lexer in) {
        this.in = in;
        sign = in.pos;
        negative = in.accept('-');
        if (!Chars.isDigit(in.peek())) {
            throw in.expected("a number");
        }
        radix = in.atHex() ? 16 : 10;
        start = radix == 16 ? in.pos + 2 : in.pos;
        int whole = scanDigits(start);
        isFloat = radix == 10 && in.at(whole) == '.';
        end = isFloat ? scanFraction(whole + 1) : whole;
        in.advanceTo(end);
    }

    private int scanDigits(int from) {
        int i = from;
        for (int digit; (digit = Character.digit(in.at(i) & 0xFF, radix)) >= 0; i++) {
            digits = digits * radix + digit;
        }
        digitCount += i - from;
        return i;
    }

    private int scanFraction(int from) {
        int stop = scanDigits(from);
        exponent = from - stop;
        int i = in.at(stop + 1) == '-' || in.at(stop + 1) == '+' ? stop + 2 : stop + 1;
        if ((in.at(stop) != 'e' && in.at(stop) != 'E') || !Chars.isDigit(in.at(i))) {
            return stop;
        }
        int power = 0;
        for (; Chars.isDigit(in.at(i)); i++) {
            power = Math.min(power * 10 + in.at(i) - '0', 100_000);
        }
        exponent += in.at(stop + 1) == '-' ? -power : power;
        return i;
    }

    Type defaultType() {
        return isFloat ? in.context.types().f64() : in.context.types().i64();
    }

    Attribute toAttribute(Type type) {
        if (type instanceof FloatType) {
            return toFloat(type);
        }
        if (isFloat || !(type instanceof IntegerType || type instanceof IndexType)) {
            throw in.errorAt(
                    sign, (isFloat ? "a floating-point" : "an integer") + " literal cannot have the type " + type);
        }
        return toInteger(type);
    }

    private FloatAttr toFloat(Type type) {
        if (isFloat) {
            // MLIR rounds to a double first, whatever the type.
            return FloatAttr.of(type, negative ? -magnitudeAsDouble() : magnitudeAsDouble());
        } else if (radix == 10) {
            throw in.errorAt(sign, "an integer literal cannot have the type " + type + "; add '.0' to make it a float");
        } else if (negative) {
            throw in.errorAt(sign, "a hexadecimal float gives the bits, so it cannot have a minus sign");
        }
        BigInteger bits = magnitude();
        if (bits.bitLength() > type.width()) {
            throw in.errorAt(sign, "the hexadecimal float has more bits than " + type);
        }
        return FloatAttr.ofBits(type, bits);
    }

    /** With exact digits and an exact power of ten, one operation rounds correctly. */
    private double magnitudeAsDouble() {
        if (digitCount > SAFE_DIGITS || Math.abs(exponent) >= POWERS.length) {
            return Double.parseDouble(in.slice(start, end));
        }
        return exponent < 0 ? digits / POWERS[-exponent] : digits * POWERS[exponent];
    }

    private BigInteger magnitude() {
        return digitCount <= SAFE_DIGITS ? BigInteger.valueOf(digits) : new BigInteger(in.slice(start, end), radix);
    }

    private IntegerAttr toInteger(Type type) {
        if (negative && type instanceof IntegerType integer && integer.isUnsigned()) {
            throw in.errorAt(sign, "a negative integer cannot have the unsigned type " + type);
        }
        int width = type instanceof IndexType ? Long.SIZE : type.width();
        boolean signed = negative || !(type instanceof IntegerType integer) || integer.isSigned();
        int room = signed && (width > 0 || negative) ? width - 1 : width;
        if (digitCount <= SAFE_DIGITS) {
            // Like MLIR, this refuses -0 for the usual widths.
            if (Long.SIZE - Long.numberOfLeadingZeros(negative ? digits - 1 : digits) <= room) {
                return IntegerAttr.of(type, negative ? -digits : digits);
            }
        } else {
            BigInteger value = negative ? magnitude().negate() : magnitude();
            if (value.bitLength() <= room) {
                return IntegerAttr.of(type, value);
            }
        }
        throw in.errorAt(sign, "the integer is out of range for " + type);
    }
}
