package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.transform.interfaces.Call;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows {@code llvm.call} to the inliner and the call graph. */
final class FunctionCall implements Call {
    @Override
    public @Nullable SymbolRefAttr callee(Operation op) {
        return (SymbolRefAttr) op.slot(LlvmCallOp.CALLEE_SLOT);
    }

    @Override
    public List<Value> arguments(Operation op) {
        return CallChecks.arguments(op);
    }

    @Override
    public boolean isInlinable(Operation op) {
        LlvmCallOp call = LlvmCallOp.cast(op);
        return !call.noInline() && call.opBundleSizes().length == 0;
    }
}
