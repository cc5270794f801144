package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.MbarrierArrivalOp;
import dev.sluice.dialect.nvvm.MbarrierArriveDropExpectTxOp;
import dev.sluice.dialect.nvvm.MbarrierArriveExpectTxOp;
import dev.sluice.dialect.nvvm.MbarrierTestWaitOp;
import dev.sluice.dialect.nvvm.MbarrierTransactionOp;
import dev.sluice.dialect.nvvm.MbarrierTryWaitOp;
import dev.sluice.dialect.nvvm.MemScopeKind;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.ir.Operation;

/** The scopes and results that operations on an mbarrier may have. */
final class MbarrierChecks {
    private MbarrierChecks() {}

    static void verifyTransaction(MbarrierTransactionOp op) {
        check(op.operation(), op.scope());
    }

    static void verifyArrival(MbarrierArrivalOp op) {
        check(op.operation(), op.scope());
    }

    static void verifyExpectingDrop(MbarrierArriveDropExpectTxOp op) {
        check(op.operation(), op.scope());
    }

    static void verifyTest(MbarrierTestWaitOp op) {
        check(op.operation(), op.scope());
    }

    static void verifyTry(MbarrierTryWaitOp op) {
        check(op.operation(), op.scope());
    }

    static void verifyExpectingArrival(MbarrierArriveExpectTxOp op) {
        check(op.operation(), op.scope());
        if (op.predicate() == null) {
            return;
        }
        if (op.res() != null) {
            throw op.error("can have a predicate or a result, but not both");
        }
        if (op.scope() != MemScopeKind.CTA || op.relaxed() || Pointers.isClusterShared(op.addr())) {
            throw op.error("takes a predicate only for a barrier of its own block, at scope 'cta' and not relaxed");
        }
    }

    private static void check(Operation op, MemScopeKind scope) {
        if (scope != MemScopeKind.CTA && scope != MemScopeKind.CLUSTER) {
            throw op.error("needs the scope 'cta' or 'cluster', but has '" + scope.keyword() + "'");
        }
        if (op.resultCount() > 0 && Pointers.isClusterShared(op.operand(0))) {
            throw op.error("gives no result for a barrier in the cluster's address space");
        }
    }
}
