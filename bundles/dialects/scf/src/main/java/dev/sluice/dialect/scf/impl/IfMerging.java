package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.IfOp;
import dev.sluice.dialect.scf.ScfBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins adjacent {@code scf.if}s that test one condition, or its negation. The same threads reach each operation as
 * before, so convergent ones may move too.
 */
final class IfMerging {
    /** Each merge copies the results so far, so without a limit a long run would be quadratic. */
    private static final int MAX_RESULTS = 64;

    private IfMerging() {}

    /** Only the first of a run acts, so that no operation is moved twice. */
    static boolean absorbFollowing(IfOp op, Rewriter rewriter) {
        Operation merged = op.operation();
        Operation previous = merged.previous();
        if (previous != null && canMerge(previous, merged)) {
            return false;
        }
        boolean changed = false;
        for (Operation next = merged.next(); next != null && canMerge(merged, next); next = merged.next()) {
            merged = merge(merged, next, rewriter);
            changed = true;
        }
        return changed;
    }

    private static boolean canMerge(Operation first, Operation second) {
        if (!IfOp.is(first) || !IfOp.is(second) || first.discardable() != second.discardable()) {
            return false;
        }
        Value a = first.operand(0);
        Value b = second.operand(0);
        return (a == b || IfRewrites.negatedBy(a) == b || IfRewrites.negatedBy(b) == a)
                && (second.resultCount() == 0 || first.resultCount() + second.resultCount() <= MAX_RESULTS);
    }

    private static Operation merge(Operation first, Operation second, Rewriter rewriter) {
        boolean swapped = first.operand(0) != second.operand(0);
        for (int side = 0; side < 2; side++) {
            append(first, first.region(side), second.region(swapped ? 1 - side : side), rewriter);
        }
        if (second.resultCount() == 0) {
            rewriter.erase(second);
            rewriter.modified(first);
            return first;
        }
        List<Type> types = Value.types(first.results());
        types.addAll(Value.types(second.results()));
        Operation merged =
                new ScfBuilder(rewriter.at(first)).ifOp(types, first.operand(0)).operation();
        merged.setDiscardable(first.discardable());
        merged.region(0).takeBlocks(first.region(0), null);
        merged.region(1).takeBlocks(first.region(1), null);
        int split = first.resultCount();
        rewriter.replace(second, merged.results().subList(split, types.size()));
        rewriter.replace(first, merged.results().subList(0, split));
        return merged;
    }

    private static void append(Operation first, Region target, Region source, Rewriter rewriter) {
        if (source.isEmpty()) {
            return;
        }
        if (target.isEmpty()) {
            target.takeBlocks(source, null);
            return;
        }
        Operation yield = target.entry().terminator();
        if (first.resultCount() > 0) {
            source.walk(user -> {
                for (int i = 0; i < user.operandCount(); i++) {
                    if (user.operand(i).definingOp() == first) {
                        rewriter.setOperand(
                                user, i, yield.operand(user.operand(i).index()));
                    }
                }
            });
        }
        List<Value> more = rewriter.inlineBody(source, List.of(), yield);
        if (!more.isEmpty()) {
            List<Value> all = new ArrayList<>(yield.operands());
            all.addAll(more);
            yield.setOperands(all);
        }
    }
}
