package dev.sluice.transform.interfaces;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;

/** The {@link Branch} of an operation whose last operand groups go to its successors, one group to each. */
public final class TrailingGroupsBranch implements Branch {
    @Override
    public int forwardedStart(Operation op, int successor) {
        return op.operandGroupStart(group(op, successor));
    }

    @Override
    public List<Value> forwarded(Operation op, int successor) {
        return op.operandGroup(group(op, successor));
    }

    @Override
    public void setForwarded(Operation op, int successor, List<Value> values) {
        op.setOperandGroup(group(op, successor), values);
    }

    private static int group(Operation op, int successor) {
        return op.kind().definition().operands().count() - op.successorCount() + successor;
    }
}
