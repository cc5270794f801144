package dev.sluice.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies IR, redirecting each use and branch to the copy of its target, or to what that was mapped to. */
public final class Cloner {
    private final Map<Value, Value> values = new HashMap<>();
    private final Map<Block, Block> blocks = new HashMap<>();

    public Cloner map(Value original, Value replacement) {
        values.put(original, replacement);
        return this;
    }

    public Cloner map(List<? extends Value> originals, List<? extends Value> replacements) {
        for (int i = 0; i < originals.size(); i++) {
            map(originals.get(i), replacements.get(i));
        }
        return this;
    }

    /** What a value was mapped or copied to, or else the value itself. */
    public Value lookup(Value value) {
        return values.getOrDefault(value, value);
    }

    public Block lookup(Block block) {
        return blocks.getOrDefault(block, block);
    }

    /** A deep, detached copy. */
    public Operation copy(Operation op) {
        Operation copy = copyStructure(op);
        copyOperands(op, copy);
        return copy;
    }

    /**
     * Copies the blocks of {@code source} in front of {@code anchor} in {@code target}, or to its end, and returns the
     * first of them. Block arguments that are already mapped are left out.
     */
    public Block copyBlocks(Region source, Region target, @Nullable Block anchor) {
        Region copy = new Region();
        copyStructure(source, copy);
        copyOperands(source, copy);
        Block entry = copy.entry();
        target.takeBlocks(copy, anchor);
        return entry;
    }

    // Operands come second, since a use may precede its definition. It also leaves the original's use lists
    // untouched, so that several threads can copy one module.
    private Operation copyStructure(Operation op) {
        OpDraft draft = new OpDraft(op.kind(), op.origin(), op.offset());
        draft.shareSlots(op.slots());
        draft.discardable(op.hasDiscardable() ? op.discardable() : null);
        for (int i = 0; i < op.resultCount(); i++) {
            draft.result(op.result(i).type());
        }
        for (int i = 0; i < op.successorCount(); i++) {
            draft.successor(lookup(op.successor(i)));
        }
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i)) {
                block.arguments().forEach(values::remove);
            }
            copyStructure(op.region(i), draft.addRegion());
        }
        Operation copy = draft.createVerbatim();
        map(op.results(), copy.results());
        return copy;
    }

    private void copyStructure(Region source, Region target) {
        for (Block block : source) {
            Block copy = target.addBlock();
            blocks.put(block, copy);
            for (int i = 0; i < block.argumentCount(); i++) {
                BlockArgument argument = block.argument(i);
                if (!values.containsKey(argument)) {
                    map(argument, copy.addArgument(argument.type(), argument.origin(), argument.offset()));
                }
            }
        }
        for (Block block : source) {
            Block copy = lookup(block);
            for (Operation op : block) {
                copy.append(copyStructure(op));
            }
        }
    }

    private void copyOperands(Operation op, Operation copy) {
        List<Value> operands = new ArrayList<>(op.operandCount());
        for (int i = 0; i < op.operandCount(); i++) {
            operands.add(lookup(op.operand(i)));
        }
        copy.setOperands(operands);
        for (int i = 0; i < op.regionCount(); i++) {
            copyOperands(op.region(i), copy.region(i));
        }
    }

    private void copyOperands(Region source, Region target) {
        Iterator<Block> copies = target.iterator();
        for (Block block : source) {
            Iterator<Operation> ops = copies.next().iterator();
            for (Operation op : block) {
                copyOperands(op, ops.next());
            }
        }
    }
}
