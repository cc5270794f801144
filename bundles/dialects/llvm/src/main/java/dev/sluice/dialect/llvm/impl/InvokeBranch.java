package dev.sluice.dialect.llvm.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.transform.interfaces.Branch;
import java.util.List;

/** What {@code llvm.invoke} passes to each successor: the two groups after the callee's. */
final class InvokeBranch implements Branch {
    @Override
    public int forwardedStart(Operation op, int successor) {
        return op.operandGroupStart(1 + successor);
    }

    @Override
    public List<Value> forwarded(Operation op, int successor) {
        return op.operandGroup(1 + successor);
    }

    @Override
    public void setForwarded(Operation op, int successor, List<Value> values) {
        op.setOperandGroup(1 + successor, values);
    }
}
