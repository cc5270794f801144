package dev.sluice.pass.arithtollvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.arithtollvm.impl.Counterpart.Carries;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Rules;
import java.util.List;

/** Lowers {@code arith}. Most operations have a counterpart in LLVM. */
final class ArithPatterns {
    private ArithPatterns() {}

    static void addTo(Rules rules) {
        rules.types(LlvmTypeRules.INSTANCE)
                .add(ArithOps.CONSTANT, ArithPatterns::constant)
                .add(ArithOps.SELECT, Elementwise.to(LlvmOps.SELECT));
        addIntegers(rules);
        addFloats(rules);
        addCasts(rules);
    }

    private static void addIntegers(Rules rules) {
        rules.add(ArithOps.ADDI, Counterpart.of(LlvmOps.ADD, Carries.OVERFLOW))
                .add(ArithOps.SUBI, Counterpart.of(LlvmOps.SUB, Carries.OVERFLOW))
                .add(ArithOps.MULI, Counterpart.of(LlvmOps.MUL, Carries.OVERFLOW))
                .add(ArithOps.SHLI, Counterpart.of(LlvmOps.SHL, Carries.OVERFLOW))
                .add(ArithOps.DIVSI, Counterpart.of(LlvmOps.SDIV, Carries.EXACTNESS))
                .add(ArithOps.DIVUI, Counterpart.of(LlvmOps.UDIV, Carries.EXACTNESS))
                .add(ArithOps.SHRSI, Counterpart.of(LlvmOps.ASHR, Carries.EXACTNESS))
                .add(ArithOps.SHRUI, Counterpart.of(LlvmOps.LSHR, Carries.EXACTNESS))
                .add(ArithOps.REMSI, Counterpart.of(LlvmOps.SREM))
                .add(ArithOps.REMUI, Counterpart.of(LlvmOps.UREM))
                .add(ArithOps.ANDI, Counterpart.of(LlvmOps.AND))
                .add(ArithOps.ORI, Counterpart.of(LlvmOps.OR))
                .add(ArithOps.XORI, Counterpart.of(LlvmOps.XOR))
                .add(ArithOps.MAXSI, Counterpart.of(LlvmOps.INTR_SMAX))
                .add(ArithOps.MAXUI, Counterpart.of(LlvmOps.INTR_UMAX))
                .add(ArithOps.MINSI, Counterpart.of(LlvmOps.INTR_SMIN))
                .add(ArithOps.MINUI, Counterpart.of(LlvmOps.INTR_UMIN))
                .add(ArithOps.CMPI, Counterpart.of(LlvmOps.ICMP, Carries.PREDICATE))
                .add(ArithOps.CEILDIVSI, RoundedDivision.SIGNED_UP)
                .add(ArithOps.CEILDIVUI, RoundedDivision.UNSIGNED_UP)
                .add(ArithOps.FLOORDIVSI, RoundedDivision.SIGNED_DOWN)
                .add(ArithOps.ADDUI_EXTENDED, ArithPatterns::addWithCarry)
                .add(List.of(ArithOps.MULSI_EXTENDED, ArithOps.MULUI_EXTENDED), ArithPatterns::multiplyWide);
    }

    private static void addFloats(Rules rules) {
        rules.add(ArithOps.ADDF, Counterpart.of(LlvmOps.FADD, Carries.FASTMATH))
                .add(ArithOps.SUBF, Counterpart.of(LlvmOps.FSUB, Carries.FASTMATH))
                .add(ArithOps.MULF, Counterpart.of(LlvmOps.FMUL, Carries.FASTMATH))
                .add(ArithOps.DIVF, Counterpart.of(LlvmOps.FDIV, Carries.FASTMATH))
                .add(ArithOps.REMF, Counterpart.of(LlvmOps.FREM, Carries.FASTMATH))
                .add(ArithOps.NEGF, Counterpart.of(LlvmOps.FNEG, Carries.FASTMATH))
                .add(ArithOps.MAXIMUMF, Counterpart.of(LlvmOps.INTR_MAXIMUM, Carries.FASTMATH))
                .add(ArithOps.MINIMUMF, Counterpart.of(LlvmOps.INTR_MINIMUM, Carries.FASTMATH))
                .add(ArithOps.MAXNUMF, Counterpart.of(LlvmOps.INTR_MAXNUM, Carries.FASTMATH))
                .add(ArithOps.MINNUMF, Counterpart.of(LlvmOps.INTR_MINNUM, Carries.FASTMATH))
                .add(ArithOps.CMPF, Counterpart.of(LlvmOps.FCMP, Carries.PREDICATE_AND_FASTMATH));
    }

    private static void addCasts(Rules rules) {
        rules.add(ArithOps.EXTSI, Counterpart.of(LlvmOps.SEXT))
                .add(ArithOps.EXTUI, Counterpart.of(LlvmOps.ZEXT))
                .add(ArithOps.TRUNCI, Counterpart.of(LlvmOps.TRUNC, Carries.OVERFLOW))
                .add(ArithOps.SITOFP, Counterpart.of(LlvmOps.SITOFP))
                .add(ArithOps.UITOFP, Counterpart.of(LlvmOps.UITOFP))
                .add(ArithOps.FPTOSI, Counterpart.of(LlvmOps.FPTOSI))
                .add(ArithOps.FPTOUI, Counterpart.of(LlvmOps.FPTOUI))
                .add(ArithOps.EXTF, Counterpart.of(LlvmOps.FPEXT))
                .add(ArithOps.TRUNCF, new FloatTruncation())
                .add(ArithOps.INDEX_CAST, new Recast(LlvmOps.SEXT))
                .add(ArithOps.INDEX_CASTUI, new Recast(LlvmOps.ZEXT))
                .add(ArithOps.BITCAST, new Recast(LlvmOps.BITCAST));
    }

    /** Also serves the constants of {@code index}. */
    static boolean constant(Operation op, Conversion conversion) {
        Attribute value = requireNonNull(op.result().constant());
        Type type = op.result().type();
        if (type instanceof ShapedType && !(type instanceof VectorType)) {
            return conversion.decline("a constant " + type + " has no storage; use a memref.global");
        }
        conversion.become(op, LlvmOps.MLIR_CONSTANT).setAttribute("value", value);
        return true;
    }

    private static boolean addWithCarry(Operation op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        return Elementwise.lowerAll(op, conversion, (operands, types) -> {
            Value both = llvm.intrUaddWithOverflow(operands.get(0), operands.get(1));
            return List.of(llvm.extractvalue(both, new long[] {0}), llvm.extractvalue(both, new long[] {1}));
        });
    }

    private static boolean multiplyWide(Operation op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        boolean signed = op.is(ArithOps.MULSI_EXTENDED);
        return Elementwise.lowerAll(op, conversion, (operands, types) -> {
            Type half = types.get(0);
            int width = half.elementOrSelf().width();
            Type wide = half.withElement(IntegerType.of(conversion.context(), 2 * width));
            Value lhs = signed ? llvm.sext(wide, operands.get(0)) : llvm.zext(wide, operands.get(0));
            Value rhs = signed ? llvm.sext(wide, operands.get(1)) : llvm.zext(wide, operands.get(1));
            Value product = llvm.mul(lhs, rhs);
            Value low = llvm.trunc(half, product);
            return List.of(low, llvm.trunc(half, llvm.lshr(product, LlvmConstants.integer(conversion, wide, width))));
        });
    }
}
