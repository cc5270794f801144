package dev.sluice.dialect.cf.impl;

import dev.sluice.dialect.cf.BranchOp;
import dev.sluice.dialect.cf.CondBranchOp;
import dev.sluice.dialect.cf.SwitchCase;
import dev.sluice.dialect.cf.SwitchOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseElementsAttr;
import java.util.List;

/** Checks that each branch passes what its successors take. */
final class CfVerifier {
    private CfVerifier() {}

    static void branch(BranchOp op) {
        verifyPassed(op.operation(), 0, op.destOperands());
    }

    static void conditional(CondBranchOp op) {
        verifyPassed(op.operation(), 0, op.trueDestOperands());
        verifyPassed(op.operation(), 1, op.falseDestOperands());
        int[] weights = op.branchWeights();
        if (weights != null && weights.length != 0) {
            if (weights.length != 2) {
                throw op.error("needs one weight for each of its 2 successors, but has " + weights.length);
            }
            if (weights[0] == 0 && weights[1] == 0) {
                throw op.error("needs a weight that is not zero");
            }
        }
    }

    static void switchOp(SwitchOp op) {
        int count = op.operation().successorCount() - 1;
        DenseElementsAttr values = op.caseValues();
        long valueCount = values == null ? 0 : values.size();
        if (valueCount != count) {
            throw op.error("has " + valueCount + " case values for " + count + " case destinations");
        }
        if (values != null && values.type().element() != op.flag().type()) {
            throw op.error("has case values of type " + values.type().element() + " for a flag of type "
                    + op.flag().type());
        }
        int[] sizes = op.caseOperandSegments();
        long total = 0;
        boolean negative = false;
        for (int size : sizes) {
            total += size;
            negative |= size < 0;
        }
        if (negative || sizes.length != count || total != op.caseOperands().size()) {
            throw op.error("needs 'case_operand_segments' to divide its "
                    + op.caseOperands().size() + " case operands among its " + count + " cases");
        }
        verifyPassed(op.operation(), 0, op.defaultOperands());
        int successor = 1;
        for (SwitchCase each : SwitchCase.of(op)) {
            verifyPassed(op.operation(), successor++, each.operands());
        }
    }

    private static void verifyPassed(Operation op, int successor, List<Value> passed) {
        Block target = op.successor(successor);
        if (passed.size() != target.argumentCount()) {
            throw op.error("passes " + passed.size() + " values to successor " + successor + ", which takes "
                    + target.argumentCount());
        }
        for (int i = 0; i < passed.size(); i++) {
            if (passed.get(i).type() != target.argument(i).type()) {
                throw op.error("passes " + passed.get(i).type() + " as argument " + i + " of successor " + successor
                        + ", which takes " + target.argument(i).type());
            }
        }
    }
}
