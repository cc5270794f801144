package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.GatherIntrinsicOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.MaskedLoadIntrinsicOp;
import dev.sluice.dialect.llvm.MaskedStoreIntrinsicOp;
import dev.sluice.dialect.llvm.PairIntrinsicOp;
import dev.sluice.dialect.llvm.ScatterIntrinsicOp;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The rules of intrinsics whose types depend on each other. */
final class IntrinsicChecks {
    private IntrinsicChecks() {}

    static void pair(PairIntrinsicOp op) {
        Type operand = op.val().type();
        Type second = LlvmTypes.part(op.res().type(), 1);
        boolean sineAndCosine = op.operation().is(LlvmOps.INTR_SINCOS);
        if (second == null
                || LlvmTypes.partCount(op.res().type()) != 2
                || LlvmTypes.part(op.res().type(), 0) != operand
                || (sineAndCosine ? second != operand : !(second.elementOrSelf() instanceof IntegerType))) {
            throw op.error("must give a struct of " + operand + " and " + (sineAndCosine ? operand : "an integer"));
        }
    }

    static void maskedLoad(MaskedLoadIntrinsicOp op) {
        check(op, op.res(), op.mask(), op.passThru(), op.alignment());
    }

    static void maskedStore(MaskedStoreIntrinsicOp op) {
        check(op, op.value(), op.mask(), null, op.alignment());
    }

    static void gather(GatherIntrinsicOp op) {
        check(op, op.res(), op.mask(), op.passThru(), op.alignment());
        requireOneEach(op, op.ptrs(), "pointer", op.res());
    }

    static void scatter(ScatterIntrinsicOp op) {
        check(op, op.value(), op.mask(), null, op.alignment());
        requireOneEach(op, op.ptrs(), "pointer", op.value());
    }

    private static void check(OpView op, Value data, Value mask, @Nullable Value passThrough, int alignment) {
        requireOneEach(op, mask, "mask bit", data);
        if (passThrough != null && passThrough.type() != data.type()) {
            throw op.error("needs 'pass_thru' to have the type of its result, " + data.type());
        }
        MemoryChecks.alignment(op, (long) alignment);
    }

    private static void requireOneEach(OpView op, Value vector, String noun, Value data) {
        if (!CastChecks.sameShape(vector.type(), data.type())) {
            throw op.error("needs one " + noun + " for each element of " + data.type() + ", but has " + vector.type());
        }
    }
}
