package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.arith.FloatBinaryOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassRun;
import dev.sluice.transform.rewrite.Folding;

/** Rewrites rounded divisions, minima and maxima, and on request casts of bf16, as simpler arith operations. */
final class ArithExpand implements Pass {
    private static final PassOption<Boolean> BF16 =
            PassOption.bool("include-bf16", false, "Also expands casts between bf16 and f32");

    static final PassDefinition DEFINITION = PassDefinition.named("arith-expand")
            .summary("Rewrites rounded divisions, minima and maxima as simpler arith operations")
            .options(BF16, refused("include-f4e2m1"), refused("include-f8e8m0"))
            .create((options, extensions) -> new ArithExpand(options.get(BF16)));

    private final boolean includesBf16;

    private ArithExpand(boolean includesBf16) {
        this.includesBf16 = includesBf16;
    }

    private static PassOption<Boolean> refused(String name) {
        return PassOption.bool(name, false, "Not supported; must be false").validatedBy(on -> {
            if (on) {
                throw new IllegalArgumentException("not supported; use lower-to for casts of small floats");
            }
        });
    }

    @Override
    public void run(PassRun run) {
        Rewriter rewriter = new Rewriter(run.op().context());
        rewriter.folding(false);
        run.op().walk(op -> {
            if (isExpanded(op) && canHaveConstants(op) && !foldsAway(op, rewriter)) {
                rewriter.replace(op, expand(op, new ArithExpansions(rewriter.at(op))));
            }
        });
    }

    private boolean foldsAway(Operation op, Rewriter rewriter) {
        // A cast may fold in place to one from another type, which is then left alone.
        return Folding.fold(op, rewriter) == Folding.Outcome.REPLACED || !isExpanded(op);
    }

    private static boolean canHaveConstants(Operation op) {
        return !(op.result().type() instanceof TensorType tensor) || tensor.hasStaticShape();
    }

    private boolean isExpanded(Operation op) {
        return switch (op.name()) {
            case ArithOps.CEILDIVSI, ArithOps.FLOORDIVSI, ArithOps.CEILDIVUI -> true;
            case ArithOps.MAXSI, ArithOps.MAXUI, ArithOps.MINSI, ArithOps.MINUI -> true;
            case ArithOps.MAXIMUMF, ArithOps.MINIMUMF, ArithOps.MAXNUMF, ArithOps.MINNUMF -> true;
            case ArithOps.EXTF -> castsBf16(op.operand(0), op.result());
            case ArithOps.TRUNCF -> castsBf16(op.result(), op.operand(0)) && op.attribute("roundingmode") == null;
            default -> false;
        };
    }

    private static Value expand(Operation op, ArithExpansions make) {
        return switch (op.name()) {
            case ArithOps.CEILDIVSI -> make.signedQuotient(op.operand(0), op.operand(1), true);
            case ArithOps.FLOORDIVSI -> make.signedQuotient(op.operand(0), op.operand(1), false);
            case ArithOps.CEILDIVUI -> make.unsignedQuotientUp(op.operand(0), op.operand(1));
            case ArithOps.MAXSI -> make.integerExtreme(op.operand(0), op.operand(1), CmpIPredicate.SGT);
            case ArithOps.MAXUI -> make.integerExtreme(op.operand(0), op.operand(1), CmpIPredicate.UGT);
            case ArithOps.MINSI -> make.integerExtreme(op.operand(0), op.operand(1), CmpIPredicate.SLT);
            case ArithOps.MINUI -> make.integerExtreme(op.operand(0), op.operand(1), CmpIPredicate.ULT);
            case ArithOps.MAXIMUMF, ArithOps.MINIMUMF ->
                make.extremeOrNaN(op.operand(0), op.operand(1), op.is(ArithOps.MAXIMUMF), ordersZeros(op));
            case ArithOps.MAXNUMF, ArithOps.MINNUMF ->
                make.extremeNumber(op.operand(0), op.operand(1), op.is(ArithOps.MAXNUMF));
            case ArithOps.EXTF -> make.fromBf16(op.operand(0));
            case ArithOps.TRUNCF -> make.toBf16(op.operand(0));
            default -> throw new IllegalStateException("no expansion for " + op.name());
        };
    }

    private static boolean ordersZeros(Operation op) {
        return ((FloatType) op.result().type().elementOrSelf()).format().hasNegativeZero()
                && !FloatBinaryOp.cast(op).fastmath().has(FastMathFlags.NSZ);
    }

    private boolean castsBf16(Value narrow, Value wide) {
        CommonTypes types = narrow.context().types();
        return includesBf16
                && narrow.type().elementOrSelf() == types.bf16()
                && wide.type().elementOrSelf() == types.f32();
    }
}
