package dev.sluice.backend.llvm.compile;

import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * Spells out the conversions that LLVM 22's GPU back ends get wrong or cannot select: between floats and {@code i1}, and
 * from long integers to {@code bf16}, which they round twice.
 */
final class CastRepairs {
    private static final int F32_PRECISION = 24;

    private final Rewriter rewriter;
    private final LlvmBuilder llvm;
    private boolean changed;

    private CastRepairs(Context context) {
        rewriter = new Rewriter(context);
        llvm = new LlvmBuilder(rewriter);
    }

    /** Says whether it changed anything. */
    static boolean apply(Operation module) {
        CastRepairs repairs = new CastRepairs(module.context());
        module.walk(repairs::visit);
        return repairs.changed;
    }

    private void visit(Operation op) {
        Value repaired =
                switch (op.name()) {
                    case LlvmOps.FPTOSI, LlvmOps.FPTOUI -> toInteger(op);
                    case LlvmOps.SITOFP, LlvmOps.UITOFP -> toFloat(op, op.is(LlvmOps.SITOFP));
                    default -> null;
                };
        if (repaired != null) {
            rewriter.replace(op, repaired);
            changed = true;
        }
    }

    private @Nullable Value toInteger(Operation op) {
        Type type = op.result().type();
        if (!type.elementOrSelf().isInteger(1)) {
            return null;
        }
        rewriter.at(op);
        return llvm.trunc(type, llvm.fptosi(type.withElement(rewriter.types().i32()), op.operand(0)));
    }

    private @Nullable Value toFloat(Operation op, boolean signed) {
        Value source = op.operand(0);
        Type type = op.result().type();
        int width = source.type().elementOrSelf().width();
        rewriter.at(op);
        if (width == 1 && signed) {
            return llvm.select(
                    source, LlvmConstants.floating(rewriter, type, -1), LlvmConstants.floating(rewriter, type, 0));
        }
        if (width <= F32_PRECISION || type.elementOrSelf() != rewriter.types().bf16()) {
            return null;
        }
        Value magnitude = roundedToOdd(signed ? llvm.intrAbs(source, false) : source, width);
        Value rounded =
                llvm.fptrunc(type, llvm.uitofp(type.withElement(rewriter.types().f32()), magnitude));
        return signed
                ? llvm.select(llvm.icmp(source, constant(source, 0), ICmpPredicate.SLT), llvm.fneg(rounded), rounded)
                : rounded;
    }

    /** Cut to the bits that an f32 holds, the last of which is set if any was lost. */
    private Value roundedToOdd(Value value, int width) {
        Value excess = llvm.sub(constant(value, width - F32_PRECISION), llvm.intrCtlz(value, false));
        Value last = llvm.shl(constant(value, 1), llvm.intrSmax(excess, constant(value, 0)));
        Value lost = llvm.and(value, llvm.sub(last, constant(value, 1)));
        Value isExact = llvm.icmp(lost, constant(value, 0), ICmpPredicate.EQ);
        return llvm.select(isExact, value, llvm.or(llvm.xor(value, lost), last));
    }

    private Value constant(Value like, long number) {
        return LlvmConstants.integer(rewriter, like.type(), number);
    }
}
