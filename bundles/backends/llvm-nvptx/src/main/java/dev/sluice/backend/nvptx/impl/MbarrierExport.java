package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.nvvm.CpAsyncMbarrierArriveOp;
import dev.sluice.dialect.nvvm.MbarrierArrivalOp;
import dev.sluice.dialect.nvvm.MbarrierArriveDropExpectTxOp;
import dev.sluice.dialect.nvvm.MbarrierArriveExpectTxOp;
import dev.sluice.dialect.nvvm.MbarrierTestWaitOp;
import dev.sluice.dialect.nvvm.MbarrierTransactionOp;
import dev.sluice.dialect.nvvm.MbarrierTryWaitOp;
import dev.sluice.dialect.nvvm.Mbarriers;
import dev.sluice.dialect.nvvm.MemScopeKind;
import dev.sluice.dialect.nvvm.MemorySpace;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;

/** The operations on an mbarrier. Those that sm_80 has take generic pointers; the scoped ones of sm_90 do not. */
final class MbarrierExport {
    private MbarrierExport() {}

    /** False if the operation is none of these. */
    static boolean export(Operation op, Instructions out) {
        switch (op.name()) {
            case NvvmOps.MBARRIER_INIT -> callInEitherSpace(op, new Intrinsic(op, out, "mbarrier.init"));
            case NvvmOps.MBARRIER_INVAL -> callInEitherSpace(op, new Intrinsic(op, out, "mbarrier.inval"));
            case NvvmOps.MBARRIER_ARRIVE_NOCOMPLETE, NvvmOps.MBARRIER_ARRIVE_DROP_NOCOMPLETE ->
                callInEitherSpace(op, action(op, out).part("noComplete"));
            case NvvmOps.CP_ASYNC_MBARRIER_ARRIVE ->
                callInEitherSpace(
                        op,
                        new Intrinsic(op, out, "cp.async.mbarrier.arrive")
                                .partIf(CpAsyncMbarrierArriveOp.cast(op).noinc(), "noinc"));
            case NvvmOps.MBARRIER_EXPECT_TX, NvvmOps.MBARRIER_COMPLETE_TX -> {
                MbarrierTransactionOp change = MbarrierTransactionOp.cast(op);
                scoped(action(op, out), change.addr(), change.scope(), false)
                        .pass(change.txcount())
                        .call();
            }
            case NvvmOps.MBARRIER_ARRIVE, NvvmOps.MBARRIER_ARRIVE_DROP -> arrive(MbarrierArrivalOp.cast(op), out);
            case NvvmOps.MBARRIER_ARRIVE_EXPECT_TX -> {
                MbarrierArriveExpectTxOp arrival = MbarrierArriveExpectTxOp.cast(op);
                Intrinsic stem = new Intrinsic(op, out, "mbarrier.arrive.expect.tx");
                callArrival(
                        op,
                        scoped(stem, arrival.addr(), arrival.scope(), arrival.relaxed())
                                .pass(arrival.txcount()));
            }
            case NvvmOps.MBARRIER_ARRIVE_DROP_EXPECT_TX -> {
                MbarrierArriveDropExpectTxOp drop = MbarrierArriveDropExpectTxOp.cast(op);
                Intrinsic stem = new Intrinsic(op, out, "mbarrier.arrive.drop.expect.tx");
                callArrival(
                        op,
                        scoped(stem, drop.addr(), drop.scope(), drop.relaxed()).pass(drop.txcount()));
            }
            case NvvmOps.MBARRIER_TEST_WAIT -> {
                MbarrierTestWaitOp test = MbarrierTestWaitOp.cast(op);
                Intrinsic stem =
                        new Intrinsic(op, out, "mbarrier.test.wait").partIf(isParity(test.stateOrPhase()), "parity");
                scoped(stem, test.addr(), test.scope(), test.relaxed())
                        .pass(test.stateOrPhase())
                        .call();
            }
            case NvvmOps.MBARRIER_TRY_WAIT -> {
                MbarrierTryWaitOp wait = MbarrierTryWaitOp.cast(op);
                Intrinsic stem = new Intrinsic(op, out, "mbarrier.try.wait")
                        .partIf(isParity(wait.stateOrPhase()), "parity")
                        .partIf(wait.ticks() != null, "tl");
                scoped(stem, wait.addr(), wait.scope(), wait.relaxed())
                        .pass(wait.stateOrPhase())
                        .pass(wait.ticks())
                        .call();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private static Intrinsic action(Operation op, Instructions out) {
        return new Intrinsic(op, out, "mbarrier").partFromData("action");
    }

    private static void callInEitherSpace(Operation op, Intrinsic intrinsic) {
        intrinsic
                .partIf(Pointers.isShared(op.operand(0)), "shared")
                .passOperands()
                .call();
    }

    private static void arrive(MbarrierArrivalOp op, Instructions out) {
        Intrinsic stem = action(op.operation(), out);
        callArrival(
                op.operation(),
                Mbarriers.isPlainArrival(op)
                        ? stem.part("shared").passInSpace(op.addr(), MemorySpace.SHARED.value())
                        : scoped(stem, op.addr(), op.scope(), op.relaxed()).passOr(op.count(), Operand.i32(1)));
    }

    /** Completes the name, and passes the barrier. */
    private static Intrinsic scoped(Intrinsic stem, Value barrier, MemScopeKind scope, boolean relaxed) {
        stem.partIf(relaxed, "relaxed").part("scope").part(scope.keyword());
        return Pointers.isClusterShared(barrier)
                ? stem.part("space.cluster").pass(barrier)
                : stem.part("space.cta").passInSpace(barrier, MemorySpace.SHARED.value());
    }

    /** An arrival at the block's own barrier gives a state, whether or not the operation wants it. */
    private static void callArrival(Operation op, Intrinsic arrival) {
        if (op.resultCount() > 0 || Pointers.isClusterShared(op.operand(0))) {
            arrival.call();
        } else {
            arrival.compute("i64");
        }
    }

    private static boolean isParity(Value phase) {
        return phase.type().isInteger(32);
    }
}
