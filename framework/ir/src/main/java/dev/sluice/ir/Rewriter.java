package dev.sluice.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A builder that also changes and erases, and tells a driver what it did. Patterns make every change through one. It
 * does not fold unless asked to, since its driver decides that.
 */
public class Rewriter extends Builder {
    public Rewriter(Context context) {
        super(context);
        folding(false);
    }

    /** Replaces the uses of the only result of {@code op}, and erases it. */
    public final void replace(Operation op, Value replacement) {
        if (op.resultCount() != 1) {
            throw wrongCount(op, 1);
        }
        replaceUses(op.result(), replacement);
        erase(op);
    }

    /** Replaces the uses of each result of {@code op}, and erases it. */
    public final void replace(Operation op, List<? extends Value> replacements) {
        if (op.resultCount() != replacements.size()) {
            throw wrongCount(op, replacements.size());
        }
        for (int i = 0; i < replacements.size(); i++) {
            replaceUses(op.result(i), replacements.get(i));
        }
        erase(op);
    }

    private static IllegalArgumentException wrongCount(Operation op, int given) {
        return new IllegalArgumentException(given + " values for the " + op.resultCount() + " results of " + op.name());
    }

    public void replaceUses(Value original, Value replacement) {
        if (original != replacement) {
            for (Use use = original.firstUse(); use != null; use = original.firstUse()) {
                use.set(replacement);
                modified(use.owner());
            }
        }
    }

    public final void setOperand(Operation op, int index, Value value) {
        Value old = op.operand(index);
        op.setOperand(index, value);
        released(old);
        modified(op);
    }

    public final void setOperandGroup(Operation op, int group, List<? extends Value> values) {
        List<Value> old = List.copyOf(op.operandGroup(group));
        op.setOperandGroup(group, values);
        for (Value value : old) {
            released(value);
        }
        modified(op);
    }

    /** Erases an operation whose results are unused, with all that it holds. */
    public final void erase(Operation op) {
        stepOver(op);
        erasing(op);
        op.erase();
    }

    /** Erases a block that nothing outside it refers to. */
    public final void erase(Block block) {
        for (Operation op : block) {
            erasing(op);
        }
        block.erase();
    }

    public final void moveBefore(Operation op, Operation anchor) {
        stepOver(op);
        anchor.block().insertBefore(anchor, op);
        modified(op);
    }

    /**
     * Moves the operations of {@code source} in front of {@code anchor} in {@code target}, or to its end, with {@code
     * arguments} for its arguments, and erases it.
     */
    public final void inlineBlock(
            Block source, Block target, @Nullable Operation anchor, List<? extends Value> arguments) {
        for (int i = 0; i < source.argumentCount(); i++) {
            replaceUses(source.argument(i), arguments.get(i));
        }
        for (Operation op : source) {
            target.insertBefore(anchor, op);
            modified(op);
        }
        source.erase();
    }

    /** Inlines a region's only block in front of {@code anchor}, and returns the operands of its terminator, which goes. */
    public final List<Value> inlineBody(Region region, List<? extends Value> arguments, Operation anchor) {
        Operation terminator = region.entry().terminator();
        inlineBlock(region.entry(), anchor.block(), anchor, arguments);
        List<Value> yielded = List.copyOf(terminator.operands());
        erase(terminator);
        return yielded;
    }

    /** Reports a change that was made to {@code op} directly, such as to an attribute. */
    public void modified(Operation op) {}

    /** Called before an operation is erased, but not for those within it. */
    protected void erasing(Operation op) {}

    /** Called when a value loses a use other than by an erasure or by {@link #replaceUses}. */
    protected void released(Value value) {}

    @Override
    protected final void discard(Operation op) {
        erase(op);
    }
}
