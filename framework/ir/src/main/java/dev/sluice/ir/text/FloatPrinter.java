package dev.sluice.ir.text;

import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.type.FloatFormat;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Spells floats as MLIR does: with six digits if those read back exactly, or else with enough for any value of the type,
 * and in hexadecimal if that has no decimal point or the value is not finite.
 */
final class FloatPrinter {
    private static final int SHORT_DIGITS = 6;
    private static final int SHORT_LIMIT = 1_000_000;
    private static final int MAX_PADDING = 3;

    /** The magnitude is {@code digits * 10^exponent}, and the digits end in no zero unless they are one. */
    private record Decimal(String digits, int exponent) {
        static Decimal of(String digits, int exponent) {
            int end = digits.length();
            while (end > 1 && digits.charAt(end - 1) == '0') {
                end--;
            }
            return new Decimal(digits.substring(0, end), exponent + digits.length() - end);
        }

        int leadingExponent() {
            return exponent + digits.length() - 1;
        }
    }

    private FloatPrinter() {}

    /** Returns whether the spelling is decimal. */
    static boolean print(TextBuffer out, FloatAttr value) {
        if (value.isFinite() && printDecimal(out, value)) {
            return true;
        }
        out.append("0x").append(value.allBits().toString(16).toUpperCase(Locale.ROOT));
        return false;
    }

    private static boolean printDecimal(TextBuffer out, FloatAttr value) {
        FloatFormat format = value.format();
        boolean negative = value.isNegative();
        Decimal exact = format.width() <= Long.SIZE ? exactlyShort(Math.abs(value.value())) : null;
        if (exact != null || value.isZero()) {
            printShort(out, negative, exact != null ? exact : new Decimal("0", 0));
            return true;
        }
        BigInteger bits = value.allBits();
        BigInteger significand = format.significand(bits);
        int twos = format.exponent(bits) + significand.getLowestSetBit();
        significand = significand.shiftRight(significand.getLowestSetBit());
        BigInteger digits = twos >= 0
                ? significand.shiftLeft(twos)
                : significand.multiply(BigInteger.valueOf(5).pow(-twos));
        Decimal brief = round(digits, Math.min(twos, 0), SHORT_DIGITS);
        long briefDigits = Long.parseLong(brief.digits);
        if (format.encode(BigDecimal.valueOf(negative ? -briefDigits : briefDigits, -brief.exponent))
                .equals(bits)) {
            printShort(out, negative, brief);
            return true;
        }
        int precision = 2 + format.precision() * 59 / 196;
        return printLong(out, negative, round(digits, Math.min(twos, 0), precision), precision);
    }

    /** The usual constants, such as 2 and 0.125, need no big arithmetic: they have at most eight binary places. */
    private static @Nullable Decimal exactlyShort(double magnitude) {
        long fives = 1;
        for (int places = 0; places <= 8; places++, fives *= 5) {
            double scaled = magnitude * (1 << places);
            if (scaled == Math.rint(scaled)) {
                return scaled * fives < SHORT_LIMIT
                        ? Decimal.of(Long.toString(((long) scaled) * fives), -places)
                        : null;
            }
        }
        return null;
    }

    /**
     * Cuts off as many digits as the bit length shows to be spare, and only then rounds half up. That is sometimes not
     * the nearest decimal, and is why MLIR spells the f32 0.7 as 0.699999988. 196/59 is just above log2(10).
     */
    private static Decimal round(BigInteger digits, int exponent, int precision) {
        int spareBits = digits.bitLength() - (precision * 196 + 58) / 59;
        int cut = Math.max(0, spareBits * 59 / 196);
        String text = digits.divide(BigInteger.TEN.pow(cut)).toString();
        if (text.length() <= precision) {
            return Decimal.of(text, exponent + cut);
        }
        String kept = text.substring(0, precision);
        if (text.charAt(precision) >= '5') {
            kept = new BigInteger(kept).add(BigInteger.ONE).toString();
        }
        return Decimal.of(kept, exponent + cut + text.length() - precision);
    }

    private static void printShort(TextBuffer out, boolean negative, Decimal number) {
        String digits = number.digits;
        int power = number.leadingExponent();
        out.append(negative ? "-" : "").append(digits.charAt(0)).append('.').append(digits.substring(1));
        out.repeat('0', SHORT_DIGITS + 1 - digits.length()).append(power < 0 ? "e-" : "e+");
        out.append(Math.abs(power) < 10 ? "0" : "").append(Math.abs(power));
    }

    private static boolean printLong(TextBuffer out, boolean negative, Decimal number, int precision) {
        String digits = number.digits;
        int power = number.leadingExponent();
        boolean whole = number.exponent >= 0;
        if (whole && number.exponent <= MAX_PADDING && power < precision) {
            return false;
        }
        out.append(negative ? "-" : "");
        if (whole || power < -MAX_PADDING) {
            out.append(digits.charAt(0)).append('.').append(digits.length() == 1 ? "0" : digits.substring(1));
            out.append(power < 0 ? "E-" : "E+").append(Math.abs(power));
        } else if (power >= 0) {
            out.append(digits.substring(0, power + 1)).append('.').append(digits.substring(power + 1));
        } else {
            out.append("0.").repeat('0', -power - 1).append(digits);
        }
        return true;
    }
}
