package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.LlvmBrOp;
import dev.sluice.dialect.llvm.LlvmCondBrOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** That each jump gives its target the arguments that it takes. */
final class Branches {
    private Branches() {}

    static void verifyUnconditional(LlvmBrOp op) {
        verifyEdge(op.operation(), 0, op.destOperands());
    }

    static void verifyConditional(LlvmCondBrOp op) {
        verifyEdge(op.operation(), 0, op.trueDestOperands());
        verifyEdge(op.operation(), 1, op.falseDestOperands());
        verifyWeights(op.operation(), op.branchWeights());
    }

    static void verifyEdge(Operation op, int successor, List<Value> passed) {
        Block target = op.successor(successor);
        boolean fits = passed.size() == target.argumentCount();
        for (int i = 0; fits && i < passed.size(); i++) {
            fits = passed.get(i).type() == target.argument(i).type();
        }
        if (!fits) {
            throw op.error("passes " + Value.types(passed) + " to successor " + successor + ", which takes "
                    + Value.types(target.arguments()));
        }
    }

    static void verifyWeights(Operation op, int @Nullable [] weights) {
        if (weights != null && weights.length != op.successorCount()) {
            throw op.error("needs one weight for each of its " + op.successorCount() + " successors");
        }
    }
}
