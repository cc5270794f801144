package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.nvvm.NvvmBarrierOp;
import dev.sluice.dialect.nvvm.ReduxKind;
import dev.sluice.dialect.nvvm.ReduxSyncOp;
import dev.sluice.dialect.nvvm.ShflSyncOp;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** The rules for barriers, shuffles and reductions. */
final class SyncChecks {
    private SyncChecks() {}

    static void inferBarrier(OpDraft draft) {
        boolean reduces = draft.slot(NvvmBarrierOp.REDUCTION_OP_SLOT) != null;
        draft.result(reduces ? draft.context().types().i32() : null);
    }

    static void verifyBarrier(NvvmBarrierOp barrier) {
        boolean hasId = barrier.barrierId() != null;
        if (barrier.numberOfThreads() != null && !hasId) {
            throw barrier.error("has a number of threads, and so needs the id of a barrier, from 0 to 15");
        }
        boolean reduces = barrier.reductionOp() != null;
        if (reduces != (barrier.reductionPredicate() != null)) {
            throw barrier.error("needs both or neither of a reduction and a predicate");
        }
        if (reduces && hasId) {
            throw barrier.error("can reduce only at the default barrier; leave out the id");
        }
    }

    static void inferShuffle(OpDraft draft) {
        Type value = draft.operandAt(1).type();
        boolean withValidity = draft.slot(ShflSyncOp.RETURN_VALUE_AND_IS_VALID_SLOT) != null;
        Context context = draft.context();
        draft.result(
                withValidity
                        ? StructType.of(context, List.of(value, context.types().i1()))
                        : value);
    }

    static void verifyRedux(ReduxSyncOp redux) {
        boolean onFloats = redux.kind() == ReduxKind.FMIN || redux.kind() == ReduxKind.FMAX;
        Type type = redux.val().type();
        if (onFloats != (type instanceof FloatType)) {
            throw redux.error("cannot combine values of type " + type + " with '"
                    + redux.kind().keyword() + "'");
        }
        if (!onFloats && (redux.abs() || redux.nan())) {
            throw redux.error("takes 'abs' and 'nan' only for floats");
        }
    }
}
