package dev.sluice.dialect.cf.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.cf.AssertOp;
import dev.sluice.dialect.cf.BranchOp;
import dev.sluice.dialect.cf.CfBuilder;
import dev.sluice.dialect.cf.CfOps;
import dev.sluice.dialect.cf.CondBranchOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.transform.rewrite.BranchCleanup;
import java.util.ArrayList;
import java.util.List;

/** The canonical forms of assertions and of branches with one or two successors. */
final class BranchRewrites {
    private BranchRewrites() {}

    static boolean dropTrueAssertion(AssertOp op, Rewriter rewriter) {
        IntegerAttr known = op.arg().constantInteger();
        if (known == null || known.isZero()) {
            return false;
        }
        rewriter.erase(op.operation());
        return true;
    }

    static boolean simplify(BranchOp op, Rewriter rewriter) {
        return BranchCleanup.mergeWithTarget(op.operation(), rewriter)
                || BranchCleanup.bypassEmptyBlocks(op.operation(), CfOps.BR, rewriter);
    }

    static boolean takeKnownSide(CondBranchOp op, Rewriter rewriter) {
        IntegerAttr known = op.condition().constantInteger();
        if (known == null) {
            return false;
        }
        return known.isZero()
                ? jumpInstead(op.operation(), op.falseDest(), op.falseDestOperands(), rewriter)
                : jumpInstead(op.operation(), op.trueDest(), op.trueDestOperands(), rewriter);
    }

    static boolean bypassEmptyBlocks(CondBranchOp op, Rewriter rewriter) {
        return BranchCleanup.bypassEmptyBlocks(op.operation(), CfOps.BR, rewriter);
    }

    /** Both sides lead to one block. Where they pass it different values, selects pay only if the block can merge. */
    static boolean joinSides(CondBranchOp op, Rewriter rewriter) {
        Block target = op.trueDest();
        List<Value> ifTrue = op.trueDestOperands();
        List<Value> ifFalse = op.falseDestOperands();
        if (target != op.falseDest() || !(ifTrue.equals(ifFalse) || isEnteredOnlyBy(target, op.operation()))) {
            return false;
        }
        ArithBuilder arith = new ArithBuilder(rewriter);
        List<Value> passed = new ArrayList<>(ifTrue.size());
        for (int i = 0; i < ifTrue.size(); i++) {
            Value value = ifTrue.get(i);
            passed.add(value == ifFalse.get(i) ? value : arith.select(op.condition(), value, ifFalse.get(i)));
        }
        return jumpInstead(op.operation(), target, passed, rewriter);
    }

    private static boolean isEnteredOnlyBy(Block block, Operation branch) {
        for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
            if (edge.owner() != branch) {
                return false;
            }
        }
        return true;
    }

    /** In a block that only one side leads to, the condition is known. */
    static boolean propagateCondition(CondBranchOp op, Rewriter rewriter) {
        if (op.condition().hasOneUse()) {
            return false;
        }
        boolean changed = assume(op, op.trueDest(), true, rewriter);
        return assume(op, op.falseDest(), false, rewriter) || changed;
    }

    private static boolean assume(CondBranchOp op, Block side, boolean truth, Rewriter rewriter) {
        if (side.singleEdge() == null || side == op.operation().block()) {
            return false;
        }
        Value condition = op.condition();
        Value known = null;
        for (Operation user = side.first(); user != null; user = user.next()) {
            for (int i = 0; i < user.operandCount(); i++) {
                if (user.operand(i) == condition) {
                    if (known == null) {
                        known = new ArithBuilder(rewriter).constant(IntegerAttr.ofBool(op.context(), truth));
                    }
                    rewriter.setOperand(user, i, known);
                }
            }
        }
        return known != null;
    }

    static boolean jumpInstead(Operation branch, Block target, List<Value> passed, Rewriter rewriter) {
        new CfBuilder(rewriter).br(passed, target);
        rewriter.erase(branch);
        return true;
    }
}
