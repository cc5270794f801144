package dev.sluice.backend.ptx.impl;

import static dev.sluice.backend.ptx.impl.Operand.u32;
import static dev.sluice.backend.ptx.impl.Operand.u64;
import static dev.sluice.backend.ptx.impl.RegisterClass.B64;

import dev.sluice.dialect.llvm.ICmpPredicate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Integers of more than 64 bits, as groups of 64-bit limbs. The unused bits of the last limb are zero. */
final class WideIntegers {
    private static final Operand ZERO = u64(0);

    private final Code code;
    private final Integers integers;

    WideIntegers(Code code, Integers integers) {
        this.code = code;
        this.integers = integers;
    }

    static int limbCount(int width) {
        return (width + 63) / 64;
    }

    /** The value whose limbs these are, once the last is cut to the width. */
    private Operand wrap(int width, IntFunction<Operand> limb) {
        int last = limbCount(width) - 1;
        return Operand.group(
                last + 1,
                i -> i < last || width % 64 == 0
                        ? limb.apply(i)
                        : integers.logic("and", limb.apply(i), u64(Integers.mask(width % 64))));
    }

    private static Operand limb(Operand value, int index) {
        return index >= 0 && index < value.parts().size() ? value.part(index) : ZERO;
    }

    /** {@code add} or {@code sub}. */
    Operand carrying(String operation, Operand a, Operand b, int width) {
        return wrap(width, i -> code.compute(B64, operation + (i > 0 ? "c" : "") + ".cc.u64", a.part(i), b.part(i)));
    }

    Operand multiply(Operand a, Operand b, int width) {
        Operand sum = partialProducts("mul.lo.u64", a, b.part(0), 0);
        for (int row = 0; row < limbCount(width); row++) {
            if (row > 0) {
                sum = carrying("add", sum, partialProducts("mul.lo.u64", a, b.part(row), row), width);
            }
            if (row + 1 < limbCount(width)) {
                sum = carrying("add", sum, partialProducts("mul.hi.u64", a, b.part(row), row + 1), width);
            }
        }
        return sum;
    }

    private Operand partialProducts(String opcode, Operand value, Operand factor, int limbsUp) {
        return Operand.group(
                value.parts().size(),
                i -> i < limbsUp ? ZERO : code.compute(B64, opcode, value.part(i - limbsUp), factor));
    }

    Operand divide(Operand a, Operand b, int width, boolean isSigned, boolean remainder) {
        if (!isSigned) {
            return longDivision(a, b, width, remainder);
        }
        Operand magnitude = longDivision(integers.absolute(a, width), integers.absolute(b, width), width, remainder);
        return integers.negateIf(
                integers.isNegative(remainder ? a : integers.logic("xor", a, b), width), magnitude, width);
    }

    /** One bit a round: the dividend shifts out into the remainder as the quotient shifts in behind it. */
    private Operand longDivision(Operand dividend, Operand divisor, int width, boolean wantsRemainder) {
        Operand quotient = code.copy(dividend);
        Operand remainder = code.copy(integers.constant(0, width));
        Operand rounds = code.copy(u32(width));
        Operand.Name again = code.newLabel();
        code.place(again);
        Operand overflows = integers.isNegative(remainder, width);
        Operand shifted = shiftIn(remainder, integers.isNegative(quotient, width), width);
        Operand fits = code.or(overflows, compare(ICmpPredicate.UGE, shifted, divisor, width));
        code.move(remainder, code.select(fits, carrying("sub", shifted, divisor, width), shifted));
        code.move(quotient, shiftIn(quotient, fits, width));
        code.emit("sub.s32", rounds, rounds, u32(1));
        code.jumpIf(code.test("setp.ne.u32", rounds, u32(0)), true, again);
        return wantsRemainder ? remainder : quotient;
    }

    private Operand shiftIn(Operand value, Operand bit, int width) {
        return integers.logic("or", shiftBy(value, 1, width), resize(bit, 1, width, false));
    }

    /** A logical shift by a 32-bit amount. */
    Operand shift(Operand value, Operand amount, int width, boolean left) {
        int direction = left ? 1 : -1;
        if (amount instanceof Operand.Immediate constant) {
            return shiftBy(value, direction * (int) Math.min(constant.bits(), width), width);
        }
        Operand shifted = value;
        for (int step = 1; step < width; step *= 2) {
            Operand wanted = code.test("setp.ne.u32", integers.logic("and", amount, u32(step)), u32(0));
            shifted = code.select(wanted, shiftBy(shifted, direction * step, width), shifted);
        }
        return shifted;
    }

    /** To the left, or to the right if {@code bits} is negative. */
    private Operand shiftBy(Operand value, int bits, int width) {
        int limbs = Math.floorDiv(bits, 64);
        int rest = Math.floorMod(bits, 64);
        return wrap(
                width,
                i -> rest == 0
                        ? limb(value, i - limbs)
                        : integers.logic(
                                "or",
                                integers.shiftLeft(limb(value, i - limbs), u32(rest), 64),
                                integers.shiftRight(limb(value, i - limbs - 1), u32(64 - rest), 64)));
    }

    Operand populationCount(Operand value) {
        Operand count = u32(0);
        for (Operand limb : value.parts()) {
            count = integers.add(count, integers.populationCount(limb, 64), 32);
        }
        return count;
    }

    /** Counted from the top of the last limb. */
    Operand leadingZeros(Operand value) {
        Operand below = u32(0);
        for (Operand limb : value.parts()) {
            Operand reached = code.select(code.test("setp.eq.u64", limb, ZERO), below, u32(0));
            below = integers.add(integers.leadingZeros(limb, 64), reached, 32);
        }
        return below;
    }

    /** The highest limb that differs decides, and only the last has a sign. */
    Operand compare(ICmpPredicate predicate, Operand a, Operand b, int width) {
        ICmpPredicate onMagnitudes =
                switch (predicate) {
                    case SLT -> ICmpPredicate.ULT;
                    case SLE -> ICmpPredicate.ULE;
                    case SGT -> ICmpPredicate.UGT;
                    case SGE -> ICmpPredicate.UGE;
                    default -> predicate;
                };
        Operand result = integers.compare(onMagnitudes, a.part(0), b.part(0), 64);
        int last = limbCount(width) - 1;
        for (int i = 1; i <= last; i++) {
            Operand decided = i < last
                    ? integers.compare(onMagnitudes, a.part(i), b.part(i), 64)
                    : integers.compare(predicate, signedTop(a, width), signedTop(b, width), 64);
            result = code.select(code.test("setp.eq.u64", a.part(i), b.part(i)), result, decided);
        }
        return result;
    }

    /** The last limb, sign-extended. That keeps the unsigned order too. */
    private Operand signedTop(Operand value, int width) {
        Operand top = value.part(limbCount(width) - 1);
        return width % 64 == 0 ? top : code.compute(B64, "bfe.s64", top, u32(0), u32(width % 64));
    }

    /** To a width of more than 64 bits, from any. */
    Operand resize(Operand value, int from, int to, boolean isSigned) {
        if (from <= 64) {
            return extend(List.of(integers.resize(value, from, 64, isSigned)), to, isSigned);
        }
        List<Operand> limbs = new ArrayList<>(value.parts());
        if (isSigned && to > from) {
            limbs.set(limbs.size() - 1, signedTop(value, from));
        }
        return extend(limbs, to, isSigned && to > from);
    }

    private Operand extend(List<Operand> limbs, int width, boolean isSigned) {
        Operand fill = isSigned ? integers.shiftRightSigned(limbs.get(limbs.size() - 1), u32(63), 64) : ZERO;
        return wrap(width, i -> i < limbs.size() ? code.plain(limbs.get(i)) : fill);
    }
}
