package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.arith.RoundingMode;
import dev.sluice.dialect.arith.TruncfOp;
import dev.sluice.dialect.llvm.FCmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;

/**
 * Lowers {@code arith.truncf}. LLVM's constrained intrinsics only assume a rounding mode, without setting it, so a
 * directed mode is done here: round to nearest, then move to the neighbour if that went the wrong way.
 */
final class FloatTruncation implements ConversionPattern {
    @Override
    public boolean apply(Operation op, Conversion conversion) {
        if (!Floats.areNative(op, conversion)) {
            return false;
        }
        RoundingMode mode = TruncfOp.cast(op).roundingmode();
        if (mode == null || mode == RoundingMode.TO_NEAREST_EVEN) {
            return Elementwise.become(op, conversion, LlvmOps.FPTRUNC);
        }
        if (mode == RoundingMode.TO_NEAREST_AWAY) {
            return conversion.decline("the rounding mode to_nearest_away is not supported");
        }
        return Elementwise.lower(op, conversion, (operands, type) -> directed(conversion, mode, operands.get(0), type));
    }

    private static Value directed(Builder builder, RoundingMode mode, Value exact, Type type) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        Value nearest = llvm.fptrunc(type, exact);
        Value widened = llvm.fpext(exact.type(), nearest);
        Value tooLarge = llvm.fcmp(llvm.intrFabs(widened), llvm.intrFabs(exact), FCmpPredicate.OGT);
        Value wrongWay = mode == RoundingMode.TOWARD_ZERO
                ? tooLarge
                : llvm.fcmp(widened, exact, mode == RoundingMode.UPWARD ? FCmpPredicate.OLT : FCmpPredicate.OGT);

        // Floats of one sign are ordered as their bits are, from zero to infinity.
        Type bits = type.withElement(
                IntegerType.of(builder.context(), type.elementOrSelf().width()));
        Value step = llvm.select(
                tooLarge, LlvmConstants.integer(builder, bits, -1), LlvmConstants.integer(builder, bits, 1));
        Value neighbour = llvm.bitcast(type, llvm.add(llvm.bitcast(bits, nearest), step));
        return llvm.select(wrongWay, neighbour, nearest);
    }
}
