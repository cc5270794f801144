package dev.sluice.transform.rewrite;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Effects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The worklist of a {@link GreedyDriver}, which every change adds to. An operation's mark says whether it is on it. */
final class GreedyRewriter extends Rewriter {
    private static final int IDLE = 0;
    private static final int QUEUED = 1;
    private static final int POSTPONED = 2;
    private static final int ERASED = 3;

    /** With these, patterns that undo each other end a round rather than run for ever. */
    private static final long STEPS_PER_OP = 200;

    private static final long SPARE_STEPS = 1_000_000;

    private final Operation root;
    private final FrozenPatterns patterns;
    private final List<Operation> stack = new ArrayList<>();
    // An operation around a change is looked at once all else is done. Doing so after each change would be quadratic.
    private final List<Operation> postponed = new ArrayList<>();

    GreedyRewriter(Operation root, FrozenPatterns patterns) {
        super(root.context());
        this.root = root;
        this.patterns = patterns;
    }

    /** Queues every operation, and says whether it merged or moved a constant on the way. */
    boolean seed(boolean topDown) {
        stack.clear();
        postponed.clear();
        boolean moved = seedWithin(root, null, topDown);
        if (topDown) {
            Collections.reverse(stack);
        }
        return moved;
    }

    private boolean seedWithin(Operation parent, @Nullable ConstantPool outer, boolean topDown) {
        boolean moved = false;
        for (int i = 0; i < parent.regionCount(); i++) {
            Region region = parent.region(i);
            ConstantPool pool = outer == null || ConstantPool.isHome(parent) ? new ConstantPool(region) : outer;
            for (Block block = region.first(); block != null; block = block.next()) {
                moved |= seedBlock(block, pool, topDown);
            }
            moved |= pool.changed();
        }
        return moved;
    }

    private boolean seedBlock(Block block, ConstantPool pool, boolean topDown) {
        boolean moved = false;
        for (Operation op = block.first(), next; op != null; op = next) {
            next = op.next();
            if (op.has(Trait.CONSTANT) && !pool.keep(op)) {
                continue;
            }
            op.setMark(QUEUED);
            if (topDown) {
                stack.add(op);
            }
            if (op.regionCount() > 0) {
                moved |= seedWithin(op, pool, topDown);
            }
            if (!topDown) {
                stack.add(op);
            }
        }
        return moved;
    }

    /** Works until the list is empty or a limit is reached, and says whether anything changed. */
    boolean drain(int maxRewrites) {
        boolean changed = false;
        long steps = SPARE_STEPS + STEPS_PER_OP * stack.size();
        for (int rewrites = 0; rewrites != maxRewrites && steps > 0 && refill(); steps--) {
            Cancellation.check();
            Operation op = stack.remove(stack.size() - 1);
            if (op.mark() != QUEUED || !op.isAttached()) {
                continue;
            }
            op.setMark(IDLE);
            if (op.isUnused() && Effects.isRemovable(op)) {
                erase(op);
                changed = true;
                continue;
            }
            Folding.Outcome folded = Folding.fold(op, this);
            changed |= folded != Folding.Outcome.NOTHING;
            if (folded != Folding.Outcome.REPLACED && patterns.apply(op, this)) {
                changed = true;
                rewrites++;
            }
        }
        return changed;
    }

    private boolean refill() {
        if (stack.isEmpty()) {
            for (Operation op : postponed) {
                if (op.mark() == POSTPONED) {
                    op.setMark(QUEUED);
                    stack.add(op);
                }
            }
            postponed.clear();
        }
        return !stack.isEmpty();
    }

    private void enqueue(Operation op) {
        if (op.mark() == IDLE && op != root) {
            op.setMark(QUEUED);
            stack.add(op);
        }
    }

    private void postponeAncestors(Operation op) {
        for (Operation up = op.parentOp(); up != null && up != root && up.mark() == IDLE; up = up.parentOp()) {
            up.setMark(POSTPONED);
            postponed.add(up);
        }
    }

    @Override
    protected void inserted(Operation op) {
        op.setMark(IDLE);
        modified(op);
    }

    @Override
    public void modified(Operation op) {
        if (op != root) {
            enqueue(op);
            postponeAncestors(op);
        }
    }

    @Override
    protected void released(Value value) {
        // Only a value that is about to have one use or none gives its definition a new chance.
        Operation definition = value.definingOp();
        if (definition != null && hasFewUses(value)) {
            enqueue(definition);
        }
    }

    private static boolean hasFewUses(Value value) {
        Operation first = null;
        Operation second = null;
        for (Use use = value.firstUse(); use != null; use = use.next()) {
            Operation user = use.owner();
            if (first == null || user == first) {
                first = user;
            } else if (second == null || user == second) {
                second = user;
            } else {
                return false;
            }
        }
        return true;
    }

    @Override
    protected void erasing(Operation op) {
        postponeAncestors(op);
        forget(op);
    }

    private void forget(Operation op) {
        op.setMark(ERASED);
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i)) {
                for (Operation nested = block.last(); nested != null; nested = nested.previous()) {
                    forget(nested);
                }
            }
        }
        for (int i = 0; i < op.operandCount(); i++) {
            Value operand = op.operand(i);
            // A repeated operand would have its uses counted once for each of them.
            if (i == 0 || operand != op.operand(i - 1)) {
                released(operand);
            }
        }
    }
}
