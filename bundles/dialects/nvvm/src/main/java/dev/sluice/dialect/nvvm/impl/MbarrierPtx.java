package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.dialect.nvvm.MbarrierArriveExpectTxOp;
import dev.sluice.dialect.nvvm.MbarrierInitOp;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import org.jspecify.annotations.Nullable;

/** The PTX of an mbarrier's operations that have a predicate, and of the wait that loops. */
final class MbarrierPtx implements InlinePtx {
    @Override
    public @Nullable Assembly assembly(Operation op) {
        String type = Pointers.isShared(op.operand(0)) ? ".shared.b64" : ".b64";
        if (op.is(NvvmOps.MBARRIER_TRY_WAIT_PARITY)) {
            return new Assembly(retried("mbarrier.try_wait.parity" + type + " P1, [$0], $1, $2;")).read(op.operands());
        }
        boolean initialises = op.is(NvvmOps.MBARRIER_INIT);
        Value predicate = initialises
                ? MbarrierInitOp.cast(op).predicate()
                : MbarrierArriveExpectTxOp.cast(op).predicate();
        if (predicate == null) {
            return null;
        }
        String head = initialises ? "mbarrier.init" + type : "mbarrier.arrive.expect_tx" + type + " _,";
        return new Assembly(head + " [$0], $1;")
                .read(op.operand(0))
                .read(op.operand(1))
                .onlyIf(predicate);
    }

    /** Repeats an instruction until it sets P1. The braces keep the labels local; the spelling is that of MLIR's output. */
    private static String retried(String attempt) {
        return String.join(
                "\n\t",
                "{",
                ".reg .pred       P1; ",
                "LAB_WAIT: ",
                attempt + " ",
                "@P1 bra.uni DONE; ",
                "bra.uni     LAB_WAIT; ",
                "DONE: ",
                "}");
    }
}
