package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;

/** The divisions that LLVM lacks. No step overflows or is undefined unless the division itself is. */
enum RoundedDivision implements ConversionPattern {
    SIGNED_UP,
    SIGNED_DOWN,
    UNSIGNED_UP;

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        return Elementwise.lower(
                op,
                conversion,
                (operands, type) -> this == UNSIGNED_UP
                        ? unsigned(conversion, operands.get(0), operands.get(1))
                        : signed(conversion, operands.get(0), operands.get(1)));
    }

    /** Divides toward zero, and steps away from it if that dropped something and went the wrong way. */
    private Value signed(Builder builder, Value lhs, Value rhs) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        boolean up = this == SIGNED_UP;
        Value zero = LlvmConstants.integer(builder, lhs.type(), 0);
        Value quotient = llvm.sdiv(lhs, rhs);
        Value inexact = llvm.icmp(lhs, llvm.mul(quotient, rhs), ICmpPredicate.NE);
        Value wrongWay = llvm.icmp(
                llvm.icmp(lhs, zero, ICmpPredicate.SLT),
                llvm.icmp(rhs, zero, ICmpPredicate.SLT),
                up ? ICmpPredicate.EQ : ICmpPredicate.NE);
        Value stepped = llvm.add(quotient, LlvmConstants.integer(builder, lhs.type(), up ? 1 : -1));
        return llvm.select(llvm.and(inexact, wrongWay), stepped, quotient);
    }

    /** {@code lhs == 0 ? 0 : (lhs - 1) / rhs + 1}. */
    private static Value unsigned(Builder builder, Value lhs, Value rhs) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        Value zero = LlvmConstants.integer(builder, lhs.type(), 0);
        Value one = LlvmConstants.integer(builder, lhs.type(), 1);
        Value quotient = llvm.add(llvm.udiv(llvm.sub(lhs, one), rhs), one);
        return llvm.select(llvm.icmp(lhs, zero, ICmpPredicate.EQ), zero, quotient);
    }
}
