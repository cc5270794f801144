package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.LlvmSwitchOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.transform.interfaces.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Which operands of {@code llvm.switch} go to which successor. The default is successor 0. */
final class SwitchBranch implements Branch {
    @Override
    public int forwardedStart(Operation op, int successor) {
        if (successor == 0) {
            return 1;
        }
        DenseArrayAttr sizes = sizes(op);
        int start = op.operandGroupStart(LlvmSwitchOp.CASE_OPERANDS_GROUP);
        for (int i = 0; i < successor - 1; i++) {
            start += (int) sizes.getLong(i);
        }
        return start;
    }

    @Override
    public List<Value> forwarded(Operation op, int successor) {
        if (successor == 0) {
            return op.operandGroup(LlvmSwitchOp.DEFAULT_OPERANDS_GROUP);
        }
        int size = (int) sizes(op).getLong(successor - 1);
        return size == 0 ? List.of() : op.operands(forwardedStart(op, successor), size);
    }

    @Override
    public void setForwarded(Operation op, int successor, List<Value> values) {
        if (successor == 0) {
            op.setOperandGroup(LlvmSwitchOp.DEFAULT_OPERANDS_GROUP, values);
            return;
        }
        int[] sizes = sizes(op).toInts();
        int start = forwardedStart(op, successor) - op.operandGroupStart(LlvmSwitchOp.CASE_OPERANDS_GROUP);
        List<Value> operands = new ArrayList<>(op.operandGroup(LlvmSwitchOp.CASE_OPERANDS_GROUP));
        operands.subList(start, start + sizes[successor - 1]).clear();
        operands.addAll(start, values);
        sizes[successor - 1] = values.size();
        op.setOperandGroup(LlvmSwitchOp.CASE_OPERANDS_GROUP, operands);
        LlvmSwitchOp.cast(op).setCaseOperandSegments(sizes);
    }

    private static DenseArrayAttr sizes(Operation op) {
        return (DenseArrayAttr) Objects.requireNonNull(op.slot(LlvmSwitchOp.CASE_OPERAND_SEGMENTS_SLOT));
    }
}
