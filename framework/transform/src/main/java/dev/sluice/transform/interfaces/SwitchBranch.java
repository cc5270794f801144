package dev.sluice.transform.interfaces;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The {@link Branch} of a switch. Its operand groups are a flag, those for the first successor, and those for all others,
 * which the attribute {@code case_operand_segments} divides among them. As a {@link Choice}, it finds the flag in
 * the attribute {@code case_values}.
 */
public final class SwitchBranch implements Branch, Choice {
    private static final String SEGMENTS = "case_operand_segments";
    private static final int DEFAULT_GROUP = 1;
    private static final int CASES_GROUP = 2;

    @Override
    public int forwardedStart(Operation op, int successor) {
        if (successor == 0) {
            return op.operandGroupStart(DEFAULT_GROUP);
        }
        int start = op.operandGroupStart(CASES_GROUP);
        // Most switches pass nothing, and then there is nothing to add up.
        if (start < op.operandCount()) {
            DenseArrayAttr sizes = segments(op);
            for (int i = 0; i < successor - 1; i++) {
                start += (int) sizes.getLong(i);
            }
        }
        return start;
    }

    @Override
    public List<Value> forwarded(Operation op, int successor) {
        return successor == 0
                ? op.operandGroup(DEFAULT_GROUP)
                : op.operands(forwardedStart(op, successor), (int) segments(op).getLong(successor - 1));
    }

    @Override
    public void setForwarded(Operation op, int successor, List<Value> values) {
        if (successor == 0) {
            op.setOperandGroup(DEFAULT_GROUP, values);
            return;
        }
        int[] sizes = segments(op).toInts();
        int start = forwardedStart(op, successor) - op.operandGroupStart(CASES_GROUP);
        List<Value> all = new ArrayList<>(op.operandGroup(CASES_GROUP));
        all.subList(start, start + sizes[successor - 1]).clear();
        all.addAll(start, values);
        sizes[successor - 1] = values.size();
        op.setOperandGroup(CASES_GROUP, all);
        op.setAttribute(SEGMENTS, DenseArrayAttr.ofI32(op.context(), sizes));
    }

    @Override
    public int chosen(Operation op, IntegerAttr selector) {
        if (op.attribute("case_values") instanceof DenseElementsAttr values) {
            for (int i = 0; i < values.size(); i++) {
                if (((IntegerAttr) values.get(i)).unsigned().equals(selector.unsigned())) {
                    return i + 1;
                }
            }
        }
        return 0;
    }

    private static DenseArrayAttr segments(Operation op) {
        return (DenseArrayAttr) Objects.requireNonNull(op.attribute(SEGMENTS));
    }
}
