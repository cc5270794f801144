package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.index.IndexCmpOp;
import dev.sluice.dialect.index.IndexConstantOp;
import dev.sluice.dialect.index.IndexOps;
import dev.sluice.dialect.llvm.ICmpOp;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Operation;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Rules;

/** Lowers {@code index}, at the target's width. */
final class IndexPatterns {
    private IndexPatterns() {}

    static void addTo(Rules rules) {
        rules.types(LlvmTypeRules.INSTANCE)
                .oneToOne(IndexOps.ADD, LlvmOps.ADD)
                .oneToOne(IndexOps.SUB, LlvmOps.SUB)
                .oneToOne(IndexOps.MUL, LlvmOps.MUL)
                .oneToOne(IndexOps.DIVS, LlvmOps.SDIV)
                .oneToOne(IndexOps.DIVU, LlvmOps.UDIV)
                .oneToOne(IndexOps.REMS, LlvmOps.SREM)
                .oneToOne(IndexOps.REMU, LlvmOps.UREM)
                .oneToOne(IndexOps.MAXS, LlvmOps.INTR_SMAX)
                .oneToOne(IndexOps.MAXU, LlvmOps.INTR_UMAX)
                .oneToOne(IndexOps.MINS, LlvmOps.INTR_SMIN)
                .oneToOne(IndexOps.MINU, LlvmOps.INTR_UMIN)
                .oneToOne(IndexOps.SHL, LlvmOps.SHL)
                .oneToOne(IndexOps.SHRS, LlvmOps.ASHR)
                .oneToOne(IndexOps.SHRU, LlvmOps.LSHR)
                .oneToOne(IndexOps.AND, LlvmOps.AND)
                .oneToOne(IndexOps.OR, LlvmOps.OR)
                .oneToOne(IndexOps.XOR, LlvmOps.XOR)
                .add(IndexOps.CEILDIVS, RoundedDivision.SIGNED_UP)
                .add(IndexOps.CEILDIVU, RoundedDivision.UNSIGNED_UP)
                .add(IndexOps.FLOORDIVS, RoundedDivision.SIGNED_DOWN)
                .add(IndexOps.CASTS, new Recast(LlvmOps.SEXT))
                .add(IndexOps.CASTU, new Recast(LlvmOps.ZEXT))
                .add(IndexOps.CMP, IndexPatterns::compare)
                .add(IndexOps.BOOL_CONSTANT, ArithPatterns::constant)
                .add(
                        IndexOps.CONSTANT,
                        (op, conversion) ->
                                number(op, conversion, IndexConstantOp.cast(op).value()))
                .add(
                        IndexOps.SIZEOF,
                        (op, conversion) -> number(
                                op,
                                conversion,
                                conversion.typeConverter().indexType().width()));
    }

    private static boolean compare(Operation op, Conversion conversion) {
        ICmpPredicate predicate = ICmpPredicate.of(IndexCmpOp.cast(op).pred().value());
        ICmpOp.cast(conversion.become(op, LlvmOps.ICMP)).setPredicate(predicate);
        return true;
    }

    private static boolean number(Operation op, Conversion conversion, long value) {
        conversion.replace(
                op, LlvmConstants.integer(conversion, conversion.typeConverter().indexType(), value));
        return true;
    }
}
