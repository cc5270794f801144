package dev.sluice.backend.ptx.impl;

import static dev.sluice.backend.ptx.impl.Operand.u32;
import static dev.sluice.backend.ptx.impl.RegisterClass.B32;
import static dev.sluice.backend.ptx.impl.RegisterClass.B64;

import dev.sluice.dialect.llvm.ICmpPredicate;
import java.math.BigInteger;

/** Integer arithmetic at any width. What needs more than one register is left to {@link WideIntegers}. */
final class Integers {
    private final Code code;
    private final WideIntegers wide;

    Integers(Code code) {
        this.code = code;
        this.wide = new WideIntegers(code, this);
    }

    static Operand constant(Code code, BigInteger bits, int width) {
        if (width > 64) {
            return Operand.group(
                    WideIntegers.limbCount(width),
                    i -> Operand.u64(bits.shiftRight(64 * i).longValue() & mask(width - 64 * i)));
        }
        return width == 1 ? code.truth(bits.testBit(0)) : word(bits.longValue() & mask(width), width);
    }

    Operand constant(long value, int width) {
        return constant(code, BigInteger.valueOf(value), width);
    }

    static long mask(int width) {
        return width >= 64 ? -1 : (1L << width) - 1;
    }

    private static Operand word(long bits, int width) {
        return new Operand.Immediate(RegisterClass.word(width), bits);
    }

    /** Completes an opcode such as {@code add.s} with the size of the registers for a width. */
    private static String sized(String opcode, int width) {
        return opcode.concat(width <= 32 ? "32" : "64");
    }

    // Between a value and the register that arithmetic works on

    /** Zero-extended to the whole of a 32-bit or 64-bit register. */
    Operand unsigned(Operand value, int width) {
        return width == 1 ? code.select(value, u32(1), u32(0)) : value;
    }

    /** Sign-extended to the whole of a 32-bit or 64-bit register. */
    Operand signed(Operand value, int width) {
        if (width == 32 || width == 64) {
            return value;
        }
        if (value instanceof Operand.Immediate constant) {
            return word(constant.bits() << -width >> -width, width);
        }
        return width == 1
                ? code.select(value, u32(-1), u32(0))
                : code.compute(RegisterClass.word(width), sized("bfe.s", width), value, u32(0), u32(width));
    }

    /** The value in the low bits of a register. */
    Operand wrap(Operand register, int width) {
        if (width == 32 || width == 64) {
            return register;
        }
        Operand masked = register instanceof Operand.Immediate constant
                ? word(constant.bits() & mask(width), width)
                : code.compute(RegisterClass.word(width), sized("and.b", width), register, word(mask(width), width));
        return width == 1 ? code.test("setp.ne.b32", masked, u32(0)) : masked;
    }

    private Operand onUnsigned(String opcode, Operand a, Operand b, int width) {
        return code.compute(RegisterClass.word(width), sized(opcode, width), unsigned(a, width), unsigned(b, width));
    }

    private Operand onSigned(String opcode, Operand a, Operand b, int width) {
        return code.compute(RegisterClass.word(width), sized(opcode, width), signed(a, width), signed(b, width));
    }

    /** For results that cannot have outgrown the width. */
    private Operand fitting(Operand register, int width) {
        return width == 1 ? wrap(register, 1) : register;
    }

    // Arithmetic

    Operand add(Operand a, Operand b, int width) {
        return width > 64 ? wide.carrying("add", a, b, width) : wrap(onUnsigned("add.s", a, b, width), width);
    }

    Operand subtract(Operand a, Operand b, int width) {
        return width > 64 ? wide.carrying("sub", a, b, width) : wrap(onUnsigned("sub.s", a, b, width), width);
    }

    Operand multiply(Operand a, Operand b, int width) {
        return width > 64 ? wide.multiply(a, b, width) : wrap(onUnsigned("mul.lo.s", a, b, width), width);
    }

    /** The quotient, rounded toward zero, or else the remainder. */
    Operand divide(Operand a, Operand b, int width, boolean isSigned, boolean remainder) {
        if (width > 64) {
            return wide.divide(a, b, width, isSigned, remainder);
        }
        return isSigned
                ? wrap(onSigned(remainder ? "rem.s" : "div.s", a, b, width), width)
                : fitting(onUnsigned(remainder ? "rem.u" : "div.u", a, b, width), width);
    }

    Operand negateIf(Operand condition, Operand value, int width) {
        return code.select(condition, subtract(constant(0, width), value, width), value);
    }

    Operand isNegative(Operand value, int width) {
        return compare(ICmpPredicate.SLT, value, constant(0, width), width);
    }

    Operand absolute(Operand value, int width) {
        return negateIf(isNegative(value, width), value, width);
    }

    /** {@code a} if it compares so with {@code b}, and else {@code b}. */
    Operand extreme(ICmpPredicate order, Operand a, Operand b, int width) {
        if (width > 64) {
            return code.select(compare(order, a, b, width), a, b);
        }
        return switch (order) {
            case SLT -> wrap(onSigned("min.s", a, b, width), width);
            case SGT -> wrap(onSigned("max.s", a, b, width), width);
            case ULT -> fitting(onUnsigned("min.u", a, b, width), width);
            default -> fitting(onUnsigned("max.u", a, b, width), width);
        };
    }

    // Bits

    /** {@code and}, {@code or} or {@code xor}. */
    Operand logic(String operation, Operand a, Operand b) {
        if (a instanceof Operand.Group limbs) {
            return Operand.group(limbs.parts().size(), i -> logic(operation, a.part(i), b.part(i)));
        }
        return code.compute(a.size(), operation + "." + a.size().type, a, b);
    }

    /** The amount is a 32-bit value, as for all shifts. */
    Operand shiftLeft(Operand value, Operand amount, int width) {
        return width > 64
                ? wide.shift(value, amount, width, true)
                : wrap(shift("shl.b", unsigned(value, width), amount, width), width);
    }

    Operand shiftRight(Operand value, Operand amount, int width) {
        return width > 64
                ? wide.shift(value, amount, width, false)
                : fitting(shift("shr.u", unsigned(value, width), amount, width), width);
    }

    Operand shiftRightSigned(Operand value, Operand amount, int width) {
        if (width > 64) {
            Operand signs = resize(isNegative(value, width), 1, width, true);
            return logic("xor", shiftRight(logic("xor", value, signs), amount, width), signs);
        }
        return wrap(shift("shr.s", signed(value, width), amount, width), width);
    }

    private Operand shift(String opcode, Operand register, Operand amount, int width) {
        return code.compute(RegisterClass.word(width), sized(opcode, width), register, amount);
    }

    /** The number of ones, as a 32-bit value. */
    Operand populationCount(Operand value, int width) {
        return width > 64
                ? wide.populationCount(value)
                : code.compute(B32, sized("popc.b", width), unsigned(value, width));
    }

    /** The number of leading zeros, as a 32-bit value. */
    Operand leadingZeros(Operand value, int width) {
        Operand inRegisters = width > 64
                ? wide.leadingZeros(value)
                : code.compute(B32, sized("clz.b", width), unsigned(value, width));
        int padding = (width <= 32 ? 32 : 64 * WideIntegers.limbCount(width)) - width;
        return padding == 0 ? inRegisters : subtract(inRegisters, u32(padding), 32);
    }

    /** The number of trailing zeros, as a 32-bit value. */
    Operand trailingZeros(Operand value, int width) {
        Operand ones = constant(-1, width);
        return populationCount(logic("and", add(value, ones, width), logic("xor", value, ones)), width);
    }

    // Comparing and resizing

    Operand compare(ICmpPredicate predicate, Operand a, Operand b, int width) {
        if (width > 64) {
            return wide.compare(predicate, a, b, width);
        }
        String opcode =
                switch (predicate) {
                    case EQ -> "setp.eq.u";
                    case NE -> "setp.ne.u";
                    case SLT -> "setp.lt.s";
                    case SLE -> "setp.le.s";
                    case SGT -> "setp.gt.s";
                    case SGE -> "setp.ge.s";
                    case ULT -> "setp.lt.u";
                    case ULE -> "setp.le.u";
                    case UGT -> "setp.gt.u";
                    case UGE -> "setp.ge.u";
                };
        return opcode.endsWith("s")
                ? code.test(sized(opcode, width), signed(a, width), signed(b, width))
                : code.test(sized(opcode, width), unsigned(a, width), unsigned(b, width));
    }

    /** Truncates or extends. */
    Operand resize(Operand value, int from, int to, boolean isSigned) {
        if (from == to) {
            return value;
        }
        if (to > 64) {
            return wide.resize(value, from, to, isSigned);
        }
        if (from > 64) {
            return resize(value.part(0), 64, to, false);
        }
        boolean extendsSign = isSigned && to > from;
        Operand register = extendsSign ? signed(value, from) : unsigned(code.plain(value), from);
        if (register instanceof Operand.Immediate constant) {
            register = word(extendsSign && from <= 32 ? (int) constant.bits() : constant.bits(), to);
        } else if (from > 32 && to <= 32) {
            register = code.compute(B32, "cvt.u32.u64", register);
        } else if (from <= 32 && to > 32) {
            register = code.compute(B64, extendsSign ? "cvt.s64.s32" : "cvt.u64.u32", register);
        }
        return extendsSign || to < from ? wrap(register, to) : register;
    }
}
