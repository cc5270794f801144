package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.CmpFPredicate;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** Builds what {@link ArithExpand} puts in place of each operation, for scalars, vectors and tensors alike. */
final class ArithExpansions {
    private static final int BF16_SHIFT = 16;
    private static final int JUST_UNDER_HALF = 0x7fff;
    private static final int BF16_NAN = 0x7fc0;

    private final Builder builder;
    private final ArithBuilder arith;

    ArithExpansions(Builder builder) {
        this.builder = builder;
        this.arith = new ArithBuilder(builder);
    }

    /** Divides toward zero, and steps away from it if that dropped something and went the wrong way. */
    Value signedQuotient(Value lhs, Value rhs, boolean up) {
        Value zero = number(lhs, 0);
        Value step = number(lhs, up ? 1 : -1);
        Value quotient = arith.divsi(lhs, rhs);
        Value inexact = arith.cmpi(lhs, arith.muli(quotient, rhs), CmpIPredicate.NE);
        Value wrongWay = arith.cmpi(
                arith.cmpi(lhs, zero, CmpIPredicate.SLT),
                arith.cmpi(rhs, zero, CmpIPredicate.SLT),
                up ? CmpIPredicate.EQ : CmpIPredicate.NE);
        return arith.select(arith.andi(inexact, wrongWay), arith.addi(quotient, step), quotient);
    }

    Value unsignedQuotientUp(Value lhs, Value rhs) {
        Value zero = number(lhs, 0);
        Value isZero = arith.cmpi(lhs, zero, CmpIPredicate.EQ);
        Value one = number(lhs, 1);
        return arith.select(isZero, zero, arith.addi(arith.divui(arith.subi(lhs, one), rhs), one));
    }

    Value integerExtreme(Value lhs, Value rhs, CmpIPredicate lhsWins) {
        return arith.select(arith.cmpi(lhs, rhs, lhsWins), lhs, rhs);
    }

    Value extremeOrNaN(Value lhs, Value rhs, boolean greatest, boolean ordersZeros) {
        Value extreme = lhsUnlessBeaten(lhs, rhs, greatest);
        if (ordersZeros) {
            // Equal numbers differ in the sign bit at most.
            Value a = bitsOf(lhs);
            Value b = bitsOf(rhs);
            Value merged = arith.bitcast(lhs.type(), greatest ? arith.andi(a, b) : arith.ori(a, b));
            extreme = arith.select(arith.cmpf(lhs, rhs, CmpFPredicate.OEQ), merged, extreme);
        }
        return arith.select(arith.cmpf(rhs, rhs, CmpFPredicate.UNO), rhs, extreme);
    }

    Value extremeNumber(Value lhs, Value rhs, boolean greatest) {
        Value extreme = lhsUnlessBeaten(lhs, rhs, greatest);
        return arith.select(arith.cmpf(lhs, lhs, CmpFPredicate.UNO), rhs, extreme);
    }

    Value fromBf16(Value narrow) {
        Value bits = arith.extui(narrow.type().withElement(builder.types().i32()), bitsOf(narrow));
        return arith.bitcast(
                narrow.type().withElement(builder.types().f32()), arith.shli(bits, number(bits, BF16_SHIFT)));
    }

    /** Rounds to nearest: the last bit kept tips a tie to even, and a carry moves into the exponent by itself. */
    Value toBf16(Value wide) {
        Value isNaN = arith.cmpf(wide, wide, CmpFPredicate.UNE);
        Value bits = bitsOf(wide);
        Value shift = number(bits, BF16_SHIFT);
        Value odd = arith.andi(arith.shrui(bits, shift), number(bits, 1));
        Value rounded = arith.addi(bits, arith.addi(odd, number(bits, JUST_UNDER_HALF)));
        Value kept = arith.trunci(wide.type().withElement(builder.types().i16()), arith.shrui(rounded, shift));
        return arith.bitcast(
                wide.type().withElement(builder.types().bf16()), arith.select(isNaN, number(kept, BF16_NAN), kept));
    }

    private Value lhsUnlessBeaten(Value lhs, Value rhs, boolean greatest) {
        return arith.select(arith.cmpf(lhs, rhs, greatest ? CmpFPredicate.UGT : CmpFPredicate.ULT), lhs, rhs);
    }

    private Value bitsOf(Value number) {
        Type bits =
                IntegerType.of(number.context(), number.type().elementOrSelf().width());
        return arith.bitcast(number.type().withElement(bits), number);
    }

    private Value number(Value like, long value) {
        return ArithConstants.integer(builder, like.type(), value);
    }
}
