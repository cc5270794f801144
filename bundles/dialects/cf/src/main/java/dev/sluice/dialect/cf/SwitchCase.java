package dev.sluice.dialect.cf;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;

/** One case of a {@code cf.switch}: the flag's value, where it leads, and what it passes there. */
public record SwitchCase(IntegerAttr value, Block destination, List<Value> operands) {
    /** The cases of a switch, in order. They do not change with it. */
    public static List<SwitchCase> of(SwitchOp op) {
        DenseElementsAttr values = op.caseValues();
        if (values == null) {
            return List.of();
        }
        int[] sizes = op.caseOperandSegments();
        List<Value> operands = List.copyOf(op.caseOperands());
        List<SwitchCase> cases = new ArrayList<>(sizes.length);
        int start = 0;
        for (int i = 0; i < sizes.length; i++) {
            Block destination = op.operation().successor(i + 1);
            cases.add(new SwitchCase(
                    (IntegerAttr) values.get(i), destination, operands.subList(start, start + sizes[i])));
            start += sizes[i];
        }
        return cases;
    }

    /** Makes a switch. */
    public static SwitchOp build(
            Builder builder, Value flag, Block otherwise, List<Value> otherwiseOperands, List<SwitchCase> cases) {
        OpDraft draft = builder.draft(CfOps.SWITCH);
        fill(draft, flag, otherwise, otherwiseOperands, cases);
        return SwitchOp.cast(builder.create(draft));
    }

    /** Gives the draft of a switch its operands, successors and attributes. */
    public static void fill(
            OpDraft draft, Value flag, Block otherwise, List<Value> otherwiseOperands, List<SwitchCase> cases) {
        List<Attribute> values = new ArrayList<>(cases.size());
        List<Value> operands = new ArrayList<>();
        int[] sizes = new int[cases.size()];
        draft.successor(otherwise);
        for (SwitchCase each : cases) {
            sizes[values.size()] = each.operands.size();
            values.add(each.value);
            operands.addAll(each.operands);
            draft.successor(each.destination);
        }
        draft.operand(flag).operands(otherwiseOperands).operands(operands);
        draft.slot(SwitchOp.CASE_OPERAND_SEGMENTS_SLOT, DenseArrayAttr.ofI32(draft.context(), sizes));
        if (!values.isEmpty()) {
            draft.slot(
                    SwitchOp.CASE_VALUES_SLOT, DenseElementsAttr.of(VectorType.of(flag.type(), values.size()), values));
        }
    }
}
