package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.nvvm.MemorySpace;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.dialect.nvvm.SetmaxregisterOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;

/** The rules for addresses in other blocks, and for moving registers between warps. */
final class ClusterChecks {
    private ClusterChecks() {}

    static void inferMappedAddress(OpDraft draft) {
        Value local = draft.operandAt(0);
        boolean shared = PointerType.is(local.type()) && Pointers.isShared(local);
        draft.result(PointerType.of(
                draft.context(), (int) (shared ? MemorySpace.SHARED_CLUSTER : MemorySpace.GENERIC).value()));
    }

    static void verifyRegisterCount(SetmaxregisterOp op) {
        int count = op.regCount();
        if (count < 24 || count > 256 || count % 8 != 0) {
            throw op.error("needs a multiple of 8 from 24 to 256, but has " + count);
        }
    }
}
