package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.scf.IfOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The canonical form of one {@code scf.if}. No operation comes to run under another condition than before. */
final class IfRewrites {
    private IfRewrites() {}

    static boolean takeKnownSide(IfOp op, Rewriter rewriter) {
        IntegerAttr known = op.condition().constantInteger();
        if (known == null) {
            return false;
        }
        Region taken = known.isZero() ? op.elseRegion() : op.thenRegion();
        rewriter.replace(
                op.operation(), taken.isEmpty() ? List.of() : rewriter.inlineBody(taken, List.of(), op.operation()));
        return true;
    }

    /** The condition of which this one is the negation, if it is one. */
    static @Nullable Value negatedBy(Value condition) {
        Operation xor = condition.definedBy(ArithOps.XORI);
        return xor != null && ArithConstants.isAllOnes(xor.operand(1)) ? xor.operand(0) : null;
    }

    /** Where there are two sides, they swap instead. */
    static boolean removeNegation(IfOp op, Rewriter rewriter) {
        Value plain = negatedBy(op.condition());
        if (plain == null || op.elseRegion().isEmpty()) {
            return false;
        }
        Block then = op.thenRegion().entry();
        op.thenRegion().takeBlocks(op.elseRegion(), null);
        op.elseRegion().insertBefore(null, then);
        rewriter.setOperand(op.operation(), 0, plain);
        return true;
    }

    static boolean dropEmptyElse(IfOp op, Rewriter rewriter) {
        Block otherwise = op.elseRegion().first();
        if (otherwise == null
                || otherwise.first() != otherwise.last()
                || op.operation().resultCount() > 0) {
            return false;
        }
        rewriter.erase(otherwise);
        rewriter.modified(op.operation());
        return true;
    }

    /** Within each region, the condition is known. */
    static boolean propagateCondition(IfOp op, Rewriter rewriter) {
        if (op.condition().hasOneUse()) {
            return false;
        }
        boolean changed = assume(op, op.thenRegion(), true, rewriter);
        return assume(op, op.elseRegion(), false, rewriter) || changed;
    }

    private static boolean assume(IfOp op, Region side, boolean truth, Rewriter rewriter) {
        // Going through the condition's uses instead would be quadratic where many operations test one condition.
        Value condition = op.condition();
        List<Use> uses = new ArrayList<>();
        side.walk(user -> {
            for (int i = 0; i < user.operandCount(); i++) {
                if (user.operand(i) == condition) {
                    uses.add(user.use(i));
                }
            }
        });
        if (uses.isEmpty()) {
            return false;
        }
        Value known = new ArithBuilder(rewriter).constant(IntegerAttr.ofBool(op.context(), truth));
        for (Use use : uses) {
            rewriter.setOperand(use.owner(), use.index(), known);
        }
        return true;
    }

    /** A result for which both sides yield values from outside becomes a select. Unused results go. */
    static boolean hoistResults(IfOp op, Rewriter rewriter) {
        for (int i = 0; i < op.operation().resultCount(); i++) {
            Value result = op.operation().result(i);
            Value ifTrue = Bodies.yielded(op.thenRegion()).get(i);
            Value ifFalse = Bodies.yielded(op.elseRegion()).get(i);
            if (!result.isUnused()
                    && ifTrue.block() != op.thenRegion().entry()
                    && ifFalse.block() != op.elseRegion().entry()) {
                rewriter.replaceUses(
                        result,
                        ifTrue == ifFalse
                                ? ifTrue
                                : new ArithBuilder(rewriter).select(op.condition(), ifTrue, ifFalse));
            }
        }
        return op.operation().resultCount() > 0 && Bodies.dropUnusedResults(op.operation(), rewriter);
    }
}
