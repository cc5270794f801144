package dev.sluice.backend.ptx.impl;

import static dev.sluice.backend.ptx.impl.Operand.u32;
import static dev.sluice.backend.ptx.impl.Operand.u64;

import dev.sluice.backend.ptx.impl.Floats.Format;
import dev.sluice.dialect.llvm.ICmpPredicate;

/** Conversions between integers and floats, each rounded once. */
record NumericCasts(Code code, Integers integers, Floats floats) {
    private static final int DOUBLE_BIAS = 1023;

    private static String integerSuffix(int width, boolean isSigned) {
        return (isSigned ? ".s" : ".u") + RegisterClass.word(width).bits;
    }

    Operand toFloat(Operand value, int width, boolean isSigned, Format to) {
        if (width > 64) {
            return wideToFloat(value, width, isSigned, to);
        }
        Operand register = isSigned ? integers.signed(value, width) : integers.unsigned(value, width);
        String from = integerSuffix(width, isSigned);
        if (to != Format.BF16) {
            return code.compute(to.size, "cvt.rn" + to.suffix + from, register);
        }
        Operand truncated = code.compute(RegisterClass.B32, "cvt.rz.f32" + from, register);
        Operand back = code.compute(register.size(), "cvt.rzi" + from + ".f32", truncated);
        return floats.convert(floats.toOdd(truncated, code.test("setp.ne" + from, back, register)), Format.F32, to);
    }

    /** Converts the leading bits, with the last of them standing for all the rest, and scales the result. */
    private Operand wideToFloat(Operand value, int width, boolean isSigned, Format to) {
        int kept = to == Format.F64 ? 64 : Format.F64.fractionBits + 1;
        Operand magnitude = isSigned ? integers.absolute(value, width) : value;
        Operand zeros = integers.leadingZeros(magnitude, width);
        Operand normalized = integers.shiftLeft(magnitude, zeros, width);
        Operand leading = integers.resize(integers.shiftRight(normalized, u32(width - kept), width), width, 64, false);
        Operand rest = integers.shiftLeft(normalized, u32(kept), width);
        Operand inexact = integers.compare(ICmpPredicate.NE, rest, integers.constant(0, width), width);
        Operand significand = integers.logic("or", leading, integers.resize(inexact, 1, 64, false));
        Operand exponent = integers.subtract(u32(DOUBLE_BIAS + width - kept), zeros, 32);
        Operand scale = integers.shiftLeft(integers.resize(exponent, 32, 64, false), u32(Format.F64.fractionBits), 64);
        Operand result =
                floats.arithmetic("mul", false, Format.F64, toFloat(significand, 64, false, Format.F64), scale);
        if (isSigned) {
            result = code.select(integers.isNegative(value, width), floats.negate(Format.F64, result), result);
        }
        return floats.convert(result, Format.F64, to);
    }

    /** Toward zero. A value that does not fit is poison, so any result will do for it. */
    Operand toInteger(Operand value, Format from, int width, boolean isSigned) {
        if (width > 64) {
            return toWideInteger(floats.convert(value, from, Format.F64), width);
        }
        Operand source = Floats.literal(floats.convert(value, from, from.promoted()));
        String opcode = "cvt.rzi" + integerSuffix(width, isSigned) + from.promoted().suffix;
        return integers.wrap(code.compute(RegisterClass.word(width), opcode, source), width);
    }

    private Operand toWideInteger(Operand bits, int width) {
        int fractionBits = Format.F64.fractionBits;
        Operand field = code.compute(RegisterClass.B64, "bfe.u64", bits, u32(fractionBits), u32(11));
        Operand exponent =
                integers.subtract(integers.resize(field, 64, 32, false), u32(DOUBLE_BIAS + fractionBits), 32);
        Operand fraction = integers.logic("and", bits, u64(Integers.mask(fractionBits)));
        Operand significand = integers.logic("or", fraction, u64(1L << fractionBits));
        Operand down = integers.extreme(ICmpPredicate.SGT, integers.subtract(u32(0), exponent, 32), u32(0), 32);
        Operand up = integers.extreme(ICmpPredicate.SGT, exponent, u32(0), 32);
        Operand whole = integers.resize(integers.shiftRight(significand, down, 64), 64, width, false);
        return integers.negateIf(integers.isNegative(bits, 64), integers.shiftLeft(whole, up, width), width);
    }
}
