package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.nvvm.BarrierReduction;
import dev.sluice.dialect.nvvm.ElectSyncOp;
import dev.sluice.dialect.nvvm.MatchSyncKind;
import dev.sluice.dialect.nvvm.MatchSyncOp;
import dev.sluice.dialect.nvvm.NvvmBarrierOp;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.ReduxSyncOp;
import dev.sluice.dialect.nvvm.ShflSyncOp;
import dev.sluice.dialect.nvvm.VoteSyncOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;

/** Barriers, and what the lanes of a warp do together. */
final class SyncExport {
    private SyncExport() {}

    static boolean export(Operation op, Instructions out) {
        switch (op.name()) {
            case NvvmOps.BARRIER0 ->
                new Intrinsic(op, out, "barrier.cta.sync.aligned.all")
                        .pass(Operand.i32(0))
                        .call();
            case NvvmOps.BARRIER -> barrier(NvvmBarrierOp.cast(op), out);
            case NvvmOps.SHFL_SYNC -> shuffle(ShflSyncOp.cast(op), out);
            case NvvmOps.VOTE_SYNC ->
                new Intrinsic(op, out, "vote")
                        .part(VoteSyncOp.cast(op).kind().keyword())
                        .part("sync")
                        .passOperands()
                        .call();
            case NvvmOps.MATCH_SYNC -> match(MatchSyncOp.cast(op), out);
            case NvvmOps.ELECT_SYNC -> elect(ElectSyncOp.cast(op), out);
            case NvvmOps.REDUX_SYNC -> reduce(ReduxSyncOp.cast(op), out);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void barrier(NvvmBarrierOp op, Instructions out) {
        BarrierReduction reduction = op.reductionOp();
        Value predicate = op.reductionPredicate();
        Intrinsic barrier = new Intrinsic(op.operation(), out, "barrier.cta")
                .part(reduction == null ? "sync" : "red." + reduction.keyword())
                .part(op.numberOfThreads() != null ? "aligned.count" : "aligned.all")
                .passOr(op.barrierId(), Operand.i32(0))
                .pass(op.numberOfThreads());
        if (predicate == null) {
            barrier.call();
        } else {
            barrier.pass(out.compute("i1", "icmp ne " + out.operand(predicate) + ", 0"))
                    .callAndCast(reduction == BarrierReduction.POPC ? "i32" : "i1", "zext");
        }
    }

    private static void shuffle(ShflSyncOp op, Instructions out) {
        new Intrinsic(op.operation(), out, "shfl.sync")
                .part(op.kind().keyword())
                .part(op.val().type() + (op.returnValueAndIsValid() ? "p" : ""))
                .passOperands()
                .call();
    }

    private static void match(MatchSyncOp op, Instructions out) {
        new Intrinsic(op.operation(), out, "match")
                .part(op.kind().keyword())
                .part("sync")
                .part(op.val().type() + (op.kind() == MatchSyncKind.ALL ? "p" : ""))
                .passOperands()
                .call();
    }

    private static void elect(ElectSyncOp op, Instructions out) {
        Operand leaderAndTruth = new Intrinsic(op.operation(), out, "elect.sync")
                .passOr(op.membermask(), Operand.i32(-1))
                .compute("{ i32, i1 }");
        out.define(op.pred(), "extractvalue " + leaderAndTruth + ", 1");
    }

    private static void reduce(ReduxSyncOp op, Instructions out) {
        new Intrinsic(op.operation(), out, "redux.sync")
                .part(op.kind().keyword())
                .partIf(op.abs(), "abs")
                .partIf(op.nan(), "NaN")
                .passOperands()
                .call();
    }
}
