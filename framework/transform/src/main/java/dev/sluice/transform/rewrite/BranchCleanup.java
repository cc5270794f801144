package dev.sluice.transform.rewrite;

import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.transform.interfaces.Branch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites for the terminators of any dialect that implement {@link Branch}. A jump is such a terminator with one
 * successor, which does nothing but go there.
 */
public final class BranchCleanup {
    private BranchCleanup() {}

    /** Joins a jump's block with its target, if nothing else leads there. */
    public static boolean mergeWithTarget(Operation jump, Rewriter rewriter) {
        Block source = jump.block();
        Block target = jump.successor(0);
        if (target == source || target.singleEdge() == null) {
            return false;
        }
        List<Value> passed = List.copyOf(forwarded(jump, 0));
        for (Value value : passed) {
            // Only unreachable code can pass a block what the block itself defines.
            if (value.block() == target) {
                return false;
            }
        }
        rewriter.erase(jump);
        // Moving the shorter block keeps a long chain of merges cheap in whichever order they happen.
        if (source.isEntry() || !isShorter(source, target)) {
            rewriter.inlineBlock(target, source, null, passed);
        } else {
            absorbPredecessor(target, source, passed, rewriter);
        }
        return true;
    }

    private static boolean isShorter(Block block, Block other) {
        Operation own = block.first();
        Operation others = other.first();
        while (own != null && others != null) {
            own = own.next();
            others = others.next();
        }
        return others != null;
    }

    private static void absorbPredecessor(Block block, Block predecessor, List<Value> passed, Rewriter rewriter) {
        for (int i = passed.size() - 1; i >= 0; i--) {
            rewriter.replaceUses(block.argument(i), passed.get(i));
            block.eraseArgument(i);
        }
        for (int i = 0; i < predecessor.argumentCount(); i++) {
            block.insertArgument(i, predecessor.argument(i).type(), predecessor.argument(i));
        }
        for (Edge edge : predecessor.edges()) {
            edge.retarget(block);
            rewriter.modified(edge.owner());
        }
        block.region().insertBefore(predecessor, block);
        rewriter.inlineBlock(predecessor, block, block.first(), block.arguments());
        rewriter.modified(block.terminator());
    }

    /** Has each successor of {@code branch} skip the blocks that hold nothing but a jump with the given name. */
    public static boolean bypassEmptyBlocks(Operation branch, String jumpName, Rewriter rewriter) {
        boolean changed = false;
        for (int i = 0; i < branch.successorCount(); i++) {
            if (loneJump(branch.successor(i), jumpName) != null) {
                changed |= bypassChain(branch.edge(i), jumpName, rewriter);
            }
        }
        return changed;
    }

    private static boolean bypassChain(Edge first, String jumpName, Rewriter rewriter) {
        List<Edge> chain = new ArrayList<>();
        Set<Operation> seen = new HashSet<>();
        Edge edge = first;
        for (Operation jump = loneJump(edge.target(), jumpName);
                jump != null;
                jump = loneJump(edge.target(), jumpName)) {
            if (!seen.add(jump)) {
                return false;
            }
            chain.add(edge);
            edge = jump.edge(0);
        }
        // Every link is shortened, so that the next branch into the chain need not walk it again.
        for (int i = chain.size() - 1; i >= 0; i--) {
            skipTarget(chain.get(i), rewriter);
        }
        return true;
    }

    private static void skipTarget(Edge edge, Rewriter rewriter) {
        Operation branch = edge.owner();
        Block skipped = edge.target();
        Operation jump = skipped.terminator();
        List<Value> passed = forwarded(branch, edge.index());
        List<Value> onward = new ArrayList<>();
        for (Value value : forwarded(jump, 0)) {
            onward.add(value.block() == skipped ? passed.get(value.index()) : value);
        }
        if (!onward.equals(passed)) {
            Objects.requireNonNull(branch.as(Branch.class)).setForwarded(branch, edge.index(), onward);
        }
        edge.retarget(jump.successor(0));
        rewriter.modified(branch);
    }

    /** The jump that is all of a block, if nothing else uses the block's arguments. */
    private static @Nullable Operation loneJump(Block block, String jumpName) {
        Operation jump = block.first();
        if (jump == null || !jump.is(jumpName) || jump.hasDiscardable()) {
            return null;
        }
        for (int i = 0; i < block.argumentCount(); i++) {
            for (Use use = block.argument(i).firstUse(); use != null; use = use.next()) {
                if (use.owner() != jump) {
                    return null;
                }
            }
        }
        return jump;
    }

    private static List<Value> forwarded(Operation branch, int successor) {
        return Objects.requireNonNull(branch.as(Branch.class)).forwarded(branch, successor);
    }
}
