package dev.sluice.transform.rewrite;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Effects;
import dev.sluice.transform.interfaces.Branch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Erases the block arguments of a region that nothing with an effect depends on, even if they keep each other in use
 * around a loop, and the operations that only they need.
 */
final class DeadArguments {
    // The greedy driver seeds all marks anew after this has run.
    private static final int DEAD = -1;
    private static final int LIVE = -2;

    private final Region region;
    private final Set<Value> liveArguments = new HashSet<>();
    private final Deque<Value> pending = new ArrayDeque<>();
    private int deadArguments;

    private DeadArguments(Region region) {
        this.region = region;
    }

    static boolean erase(Region region) {
        DeadArguments analysis = new DeadArguments(region);
        for (Block block = region.entry().next(); block != null; block = block.next()) {
            analysis.deadArguments += block.argumentCount();
        }
        if (analysis.deadArguments > 0) {
            analysis.findLive();
        }
        if (analysis.deadArguments == 0) {
            return false;
        }
        analysis.eraseDead();
        return true;
    }

    private void findLive() {
        for (Block block : region) {
            for (Operation op = block.first(); op != null; op = op.next()) {
                op.setMark(DEAD);
            }
        }
        for (Block block : region) {
            for (Operation op = block.first(); op != null; op = op.next()) {
                if (op.successorCount() > 0) {
                    keepBranch(op);
                } else if (op.next() == null || !Effects.isRemovable(op)) {
                    keep(op);
                }
            }
        }
        for (Value value = pending.pollLast(); value != null && deadArguments > 0; value = pending.pollLast()) {
            Operation definition = value.definingOp();
            if (definition == null) {
                keepIncoming(value);
            } else {
                keepOperands(definition);
            }
        }
    }

    private void keep(Operation op) {
        if (op.mark() == DEAD) {
            op.setMark(LIVE);
            keepOperands(op);
        }
    }

    private void keepOperands(Operation op) {
        for (int i = 0; i < op.operandCount(); i++) {
            need(op.operand(i));
        }
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i)) {
                for (Operation nested : block) {
                    keepOperands(nested);
                }
            }
        }
    }

    private void keepBranch(Operation op) {
        Branch branch = op.as(Branch.class);
        if (branch == null || op.regionCount() > 0) {
            keep(op);
            for (Block successor : op.successors()) {
                successor.arguments().forEach(this::need);
            }
            return;
        }
        op.setMark(LIVE);
        BitSet forwarded = new BitSet();
        for (int i = 0; i < op.successorCount(); i++) {
            int start = branch.forwardedStart(op, i);
            forwarded.set(start, start + op.successor(i).argumentCount());
        }
        for (int i = forwarded.nextClearBit(0); i < op.operandCount(); i = forwarded.nextClearBit(i + 1)) {
            need(op.operand(i));
        }
    }

    private void need(Value value) {
        Block block = value.block();
        if (!block.isAttached() || block.region() != region) {
            return;
        }
        Operation definition = value.definingOp();
        if (definition != null && definition.mark() == DEAD) {
            definition.setMark(LIVE);
            pending.add(value);
        } else if (definition == null && !block.isEntry() && liveArguments.add(value)) {
            deadArguments--;
            pending.add(value);
        }
    }

    private void keepIncoming(Value argument) {
        for (Edge edge = argument.block().firstEdge(); edge != null; edge = edge.next()) {
            Operation op = edge.owner();
            Branch branch = op.as(Branch.class);
            if (branch != null) {
                need(op.operand(branch.forwardedStart(op, edge.index()) + argument.index()));
            }
        }
    }

    private void eraseDead() {
        for (Block block : region) {
            for (Operation op : block) {
                if (op.mark() == DEAD) {
                    op.dropReferences();
                    op.remove();
                }
            }
            if (!block.isEntry() && !liveArguments.containsAll(block.arguments())) {
                block.edges().forEach(this::dropDeadOperands);
            }
        }
        for (Block block = region.entry().next(); block != null; block = block.next()) {
            for (int i = block.argumentCount() - 1; i >= 0; i--) {
                if (!liveArguments.contains(block.argument(i))) {
                    block.eraseArgument(i);
                }
            }
        }
    }

    private void dropDeadOperands(Edge edge) {
        Branch branch = requireNonNull(edge.owner().as(Branch.class));
        List<Value> forwarded = branch.forwarded(edge.owner(), edge.index());
        List<Value> kept = new ArrayList<>();
        for (Value argument : edge.target().arguments()) {
            if (liveArguments.contains(argument)) {
                kept.add(forwarded.get(argument.index()));
            }
        }
        branch.setForwarded(edge.owner(), edge.index(), kept);
    }
}
