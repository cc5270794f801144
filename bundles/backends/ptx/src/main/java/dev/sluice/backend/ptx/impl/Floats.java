package dev.sluice.backend.ptx.impl;

import static dev.sluice.backend.ptx.impl.Operand.u32;
import static dev.sluice.backend.ptx.impl.RegisterClass.B16;
import static dev.sluice.backend.ptx.impl.RegisterClass.B32;
import static dev.sluice.backend.ptx.impl.RegisterClass.B64;

import dev.sluice.dialect.llvm.FCmpPredicate;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;

/**
 * IEEE arithmetic. What a chip cannot do in 16 bits is done in f32 and rounded again, which gives the same result for all
 * but a fused multiply-add, since f32 has more than twice the precision.
 */
final class Floats {
    enum Format {
        F16(".f16", 16, 10),
        BF16(".bf16", 16, 7),
        F32(".f32", 32, 23),
        F64(".f64", 64, 52);

        final String suffix;
        final int width;
        final int fractionBits;
        final RegisterClass size;

        Format(String suffix, int width, int fractionBits) {
            this.suffix = suffix;
            this.width = width;
            this.fractionBits = fractionBits;
            this.size = RegisterClass.ofFloat(width);
        }

        static Format of(Type type) {
            return switch (((FloatType) type).format()) {
                case F16 -> F16;
                case BF16 -> BF16;
                case F32 -> F32;
                case F64 -> F64;
                default -> throw new UnsupportedException("the type " + type);
            };
        }

        /** The format that has every instruction. */
        Format promoted() {
            return width == 16 ? F32 : this;
        }

        long signBit() {
            return 1L << (width - 1);
        }
    }

    private final Code code;
    private final Integers integers;

    Floats(Code code, Integers integers) {
        this.code = code;
        this.integers = integers;
    }

    static Operand literal(Operand value) {
        return value instanceof Operand.Immediate constant ? new Operand.FloatLiteral(constant) : value;
    }

    /** The bits of a float, as an integer of its width. */
    Operand bitsOf(Operand value) {
        return value.size() == B16 ? code.compute(B32, "cvt.u32.u16", value) : value;
    }

    /** The float with the low bits of an integer. */
    Operand fromBits(Operand bits, int width) {
        return width == 16 ? code.compute(B16, "cvt.u16.u32", bits) : bits;
    }

    private Operand direct(String opcode, Format format, Operand... sources) {
        for (int i = 0; i < sources.length; i++) {
            sources[i] = literal(sources[i]);
        }
        return code.compute(format.size, opcode.concat(format.suffix), sources);
    }

    /** An instruction that only f32 and f64 have, such as {@code div.rn}. */
    Operand promoting(String opcode, Format format, Operand... sources) {
        for (int i = 0; i < sources.length; i++) {
            sources[i] = convert(sources[i], format, format.promoted());
        }
        return convert(direct(opcode, format.promoted(), sources), format.promoted(), format);
    }

    /** {@code add}, {@code sub} or {@code mul}. Only without an explicit rounding mode may ptxas fuse them. */
    Operand arithmetic(String operation, boolean mayFuse, Format format, Operand a, Operand b) {
        String opcode = mayFuse ? operation : operation.concat(".rn");
        return format != Format.BF16 || code.since(90) ? direct(opcode, format, a, b) : promoting(opcode, format, a, b);
    }

    Operand fusedMultiplyAdd(Format format, Operand a, Operand b, Operand c) {
        if (format != Format.BF16 || code.since(80)) {
            return direct("fma.rn", format, a, b, c);
        }
        Operand[] wide = {convert(a, format, Format.F32), convert(b, format, Format.F32), convert(c, format, Format.F32)
        };
        Operand down = direct("fma.rm", Format.F32, wide.clone());
        Operand up = direct("fma.rp", Format.F32, wide.clone());
        return toBrainFloat(toOdd(direct("fma.rz", Format.F32, wide), code.test("setp.ne.f32", down, up)));
    }

    Operand negate(Format format, Operand value) {
        return format.width == 16 ? code.compute(B16, "xor.b16", value, u32(0x8000)) : direct("neg", format, value);
    }

    Operand absolute(Format format, Operand value) {
        return format.width == 16 ? code.compute(B16, "and.b16", value, u32(0x7FFF)) : direct("abs", format, value);
    }

    Operand copySign(Format format, Operand magnitude, Operand sign) {
        return format.width == 16
                ? code.compute(
                        B16, "or.b16", absolute(format, magnitude), code.compute(B16, "and.b16", sign, u32(0x8000)))
                : direct("copysign", format, sign, magnitude);
    }

    /** To an integral value, in a mode such as {@code rzi}. */
    Operand round(String mode, Format format, Operand value) {
        return promoting("cvt." + mode + format.promoted().suffix, format, value);
    }

    /** Adds the float just below one half, which carries exactly those values over that should be. */
    Operand roundHalfAway(Format format, Operand value) {
        Format wide = format.promoted();
        Operand x = convert(value, format, wide);
        Operand almostHalf = wide == Format.F32 ? u32(0x3EFFFFFF) : Operand.u64(0x3FDFFFFFFFFFFFFFL);
        return convert(round("rzi", wide, direct("add.rn", wide, x, copySign(wide, almostHalf, x))), wide, format);
    }

    /** {@code min} or {@code max}. A NaN operand is either the result or is ignored. */
    Operand extreme(String operation, boolean keepsNaN, Format format, Operand a, Operand b) {
        if (!keepsNaN || (format != Format.F64 && code.since(80))) {
            return promoting(keepsNaN ? operation + ".NaN" : operation, format, a, b);
        }
        Operand unordered = compare(FCmpPredicate.UNO, format, a, b);
        return code.select(unordered, promoting("add.rn", format, a, b), promoting(operation, format, a, b));
    }

    Operand compare(FCmpPredicate predicate, Format format, Operand a, Operand b) {
        String keyword = predicate.keyword();
        String test =
                switch (predicate) {
                    case TRUE, FALSE -> null;
                    case ORD -> "num";
                    case UNO -> "nan";
                    default -> keyword.startsWith("u") ? keyword.substring(1) + "u" : keyword.substring(1);
                };
        Format compared = format == Format.BF16 ? Format.F32 : format;
        return test == null
                ? code.truth(predicate == FCmpPredicate.TRUE)
                : code.test(
                        "setp." + test + compared.suffix,
                        literal(convert(a, format, compared)),
                        literal(convert(b, format, compared)));
    }

    /** Whether a value is in one of the classes of {@code llvm.is.fpclass}, each of which is a range of bit patterns. */
    Operand isInClass(int classes, Format format, Operand value) {
        long leastNormal = 1L << format.fractionBits;
        long infinity = format.signBit() - leastNormal;
        long quiet = infinity + leastNormal / 2;
        long[] starts = {0, 1, leastNormal, infinity, infinity + 1, quiet, format.signBit()};
        int[] positive = {6, 7, 8, 9, 0, 1};
        int[] negative = {5, 4, 3, 2, 0, 1};
        Operand bits = bitsOf(value);
        Operand result = code.truth(false);
        for (int i = 0; i < positive.length; i++) {
            for (long sign : new long[] {0, format.signBit()}) {
                if ((classes >> (sign == 0 ? positive : negative)[i] & 1) != 0) {
                    int width = format.width;
                    Operand distance = integers.subtract(bits, integers.constant(sign + starts[i], width), width);
                    Operand length = integers.constant(starts[i + 1] - starts[i], width);
                    result = code.or(result, integers.compare(ICmpPredicate.ULT, distance, length, width));
                }
            }
        }
        return result;
    }

    /** Rounds once, to nearest even. */
    Operand convert(Operand value, Format from, Format to) {
        if (from == to) {
            return value;
        }
        if (from == Format.BF16) {
            return convert(integers.shiftLeft(bitsOf(value), u32(16), 32), Format.F32, to);
        }
        if (to == Format.BF16 && from == Format.F64) {
            Operand truncated = code.compute(B32, "cvt.rz.f32.f64", literal(value));
            Operand back = code.compute(B64, "cvt.f64.f32", truncated);
            return toBrainFloat(toOdd(truncated, code.test("setp.ne.f64", back, literal(value))));
        }
        if (to == Format.BF16) {
            return toBrainFloat(convert(value, from, Format.F32));
        }
        return code.compute(
                to.size, (to.width < from.width ? "cvt.rn" : "cvt") + to.suffix + from.suffix, literal(value));
    }

    /** Marks a truncated f32 as inexact in its last bit, so that rounding it further is as good as rounding once. */
    Operand toOdd(Operand truncated, Operand inexact) {
        return integers.logic("or", truncated, integers.unsigned(inexact, 1));
    }

    private Operand toBrainFloat(Operand single) {
        if (code.since(80)) {
            return code.compute(B16, "cvt.rn.bf16.f32", literal(single));
        }
        Operand lastKept = code.compute(B32, "bfe.u32", single, u32(16), u32(1));
        Operand rounded = integers.add(integers.add(single, lastKept, 32), u32(0x7FFF), 32);
        Operand isNaN = compare(FCmpPredicate.UNO, Format.F32, single, single);
        return fromBits(code.select(isNaN, u32(0x7FFF), integers.shiftRight(rounded, u32(16), 32)), 16);
    }
}
