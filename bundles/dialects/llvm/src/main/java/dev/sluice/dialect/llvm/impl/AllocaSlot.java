package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.ConditionalEffects;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.MemorySlot;

/** The first element of an {@code llvm.alloca}, which is all that its own pointer reaches with that type. */
final class AllocaSlot implements MemorySlot {
    @Override
    public Type content(Operation allocation) {
        return LlvmAllocaOp.cast(allocation).elemType();
    }

    @Override
    public Access access(Operation allocation, Use use) {
        Operation user = use.owner();
        ConditionalEffects ordered = user.as(ConditionalEffects.class);
        if (ordered != null && ordered.mayDoAnything(user)) {
            return Access.OTHER;
        }
        Type content = content(allocation);
        return switch (user.name()) {
            case LlvmOps.LOAD -> user.result().type() == content ? Access.LOAD : Access.OTHER;
            case LlvmOps.STORE -> (use.index() == 1 && user.operand(0).type() == content) ? Access.STORE : Access.OTHER;
            case LlvmOps.INTR_LIFETIME_START, LlvmOps.INTR_LIFETIME_END -> Access.MARKER;
            default -> Access.OTHER;
        };
    }

    @Override
    public Value unwritten(Operation allocation, Builder builder) {
        return builder.value(builder.draft(LlvmOps.MLIR_UNDEF).result(content(allocation)));
    }
}
