package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ForOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.type.Type;
import java.util.BitSet;
import java.util.List;

/** What the syntax, checks and rewrites of all structured operations share about their regions. */
final class Bodies {
    private Bodies() {}

    static List<Type> parseOptionalResults(OpParser parser) {
        return parser.accept("->") ? parser.parseResultTypes() : List.of();
    }

    /** The operands of the terminator of a region with one block. */
    static List<Value> yielded(Region region) {
        return region.entry().terminator().operands();
    }

    /** The arguments of a loop's body that follow its counter. */
    static List<Value> carried(ForOp op) {
        Block body = op.region().entry();
        return body.arguments().subList(1, body.argumentCount());
    }

    /** Checks that values that flow from one place to another have the same types in both. */
    static void verifyFlow(Operation op, String source, List<Value> given, String target, List<Value> taken) {
        boolean same = given.size() == taken.size();
        for (int i = 0; same && i < given.size(); i++) {
            same = given.get(i).type() == taken.get(i).type();
        }
        if (!same) {
            throw op.error("has " + describe(given) + " for " + source + ", but " + describe(taken) + " for " + target);
        }
    }

    private static String describe(List<Value> values) {
        String types = Value.types(values).toString();
        return "(" + types.substring(1, types.length() - 1) + ")";
    }

    /**
     * Replaces {@code op} with one that lacks some operands and results, and has its attributes and regions.
     *
     * @param dropped counts the operands from {@code firstOperand}
     * @param droppedResults must be unused
     */
    static Operation narrow(Operation op, int firstOperand, BitSet dropped, BitSet droppedResults, Rewriter rewriter) {
        OpDraft draft = rewriter.at(op).draft(op.kind()).discardable(op.discardable());
        for (int i = 0; i < op.operandCount(); i++) {
            if (i < firstOperand || !dropped.get(i - firstOperand)) {
                draft.operand(op.operand(i));
            }
        }
        for (int i = droppedResults.nextClearBit(0); i < op.resultCount(); i = droppedResults.nextClearBit(i + 1)) {
            draft.result(op.result(i).type());
        }
        for (int i = 0; i < op.slotCount(); i++) {
            draft.slot(i, op.slot(i));
        }
        for (Region region : op.regions()) {
            draft.addRegion().takeBlocks(region, null);
        }
        Operation narrowed = rewriter.create(draft);
        int kept = 0;
        for (int i = droppedResults.nextClearBit(0); i < op.resultCount(); i = droppedResults.nextClearBit(i + 1)) {
            rewriter.replaceUses(op.result(i), narrowed.result(kept++));
        }
        rewriter.erase(op);
        return narrowed;
    }

    /** Drops operands of a region's terminator, counting from {@code first}. */
    static void dropYielded(Region region, int first, BitSet dropped, Rewriter rewriter) {
        narrow(region.entry().terminator(), first, dropped, new BitSet(), rewriter);
    }

    /** Drops unused arguments of a region, counting from {@code first}. */
    static void dropArguments(Region region, int first, BitSet dropped) {
        for (int i = dropped.length() - 1; i >= 0; i = dropped.previousSetBit(i - 1)) {
            region.entry().eraseArgument(first + i);
        }
    }

    /** Drops the unused results of an operation whose regions all yield its results. */
    static boolean dropUnusedResults(Operation op, Rewriter rewriter) {
        BitSet unused = new BitSet();
        for (int i = 0; i < op.resultCount(); i++) {
            unused.set(i, op.result(i).isUnused());
        }
        if (unused.isEmpty()) {
            return false;
        }
        for (Region region : op.regions()) {
            dropYielded(region, 0, unused, rewriter);
        }
        narrow(op, 0, new BitSet(), unused, rewriter);
        return true;
    }
}
