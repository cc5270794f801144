package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.IndirectBrOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.transform.interfaces.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What {@code llvm.indirectbr} passes to each successor. */
final class IndirectBranch implements Branch {
    static final String SEGMENTS = "indbr_operand_segments";

    @Override
    public int forwardedStart(Operation op, int successor) {
        int start = 1;
        // Most pass nothing, and then there is nothing to add up.
        for (int i = 0; start < op.operandCount() && i < successor; i++) {
            start += size(op, i);
        }
        return start;
    }

    @Override
    public List<Value> forwarded(Operation op, int successor) {
        return op.operands(forwardedStart(op, successor), size(op, successor));
    }

    @Override
    public void setForwarded(Operation op, int successor, List<Value> values) {
        int[] sizes = IndirectBrOp.cast(op).indbrOperandSegments();
        int start = forwardedStart(op, successor) - 1;
        List<Value> all = new ArrayList<>(op.operandGroup(1));
        all.subList(start, start + sizes[successor]).clear();
        all.addAll(start, values);
        sizes[successor] = values.size();
        op.setOperandGroup(1, all);
        op.setAttribute(SEGMENTS, DenseArrayAttr.ofI32(op.context(), sizes));
    }

    private static int size(Operation op, int successor) {
        return (int) ((DenseArrayAttr) Objects.requireNonNull(op.attribute(SEGMENTS))).getLong(successor);
    }
}
