package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.analysis.DominatorTree;
import dev.sluice.ir.analysis.Effects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/**
 * Replaces an operation with an equal one that dominates it, and erases dead ones. One that reads memory is replaced
 * only within its block, if nothing in between may write. Convergent operations count as writing.
 */
final class CommonSubexpressions {
    private final ScopedOps known = new ScopedOps();
    private final List<Operation> dead = new ArrayList<>();
    private int epochs;
    private boolean changed;

    /** A block of the dominator tree, with the children that are yet to be visited. */
    private record Visit(int scope, Iterator<Block> children) {}

    private CommonSubexpressions() {}

    static boolean eliminate(Operation root) {
        CommonSubexpressions elimination = new CommonSubexpressions();
        elimination.visitRegions(root);
        for (Operation op : elimination.dead) {
            op.erase();
        }
        return elimination.changed || !elimination.dead.isEmpty();
    }

    private void visitRegions(Operation op) {
        boolean isolated = op.has(Trait.ISOLATED_FROM_ABOVE)
                || op.has(Trait.QUALIFIES_BODY)
                || !op.kind().isRegistered();
        int outerFloor = known.floor();
        known.setFloor(isolated ? known.size() : outerFloor);
        for (int i = 0; i < op.regionCount(); i++) {
            Region region = op.region(i);
            if (region.hasOneBlock()) {
                int scope = known.size();
                visit(region.entry());
                known.truncate(scope);
            } else if (!region.isEmpty()) {
                visitDominatorTree(region);
            }
        }
        known.setFloor(outerFloor);
    }

    private void visitDominatorTree(Region region) {
        DominatorTree tree = new DominatorTree(region);
        Deque<Visit> path = new ArrayDeque<>();
        path.push(new Visit(known.size(), List.of(region.entry()).iterator()));
        for (Visit top = path.peek(); top != null; top = path.peek()) {
            if (top.children().hasNext()) {
                Block block = top.children().next();
                path.push(new Visit(known.size(), tree.children(block).iterator()));
                visit(block);
            } else {
                known.truncate(path.pop().scope());
            }
        }
    }

    private void visit(Block block) {
        // An epoch is a stretch of one block in which nothing writes. A read has its epoch as its mark.
        int epoch = ++epochs;
        for (Operation op = block.first(), next; op != null; op = next) {
            next = op.next();
            if (op.regionCount() > 0) {
                visitRegions(op);
            }
            if (op.has(Trait.TERMINATOR)) {
                continue;
            }
            if (op.isUnused() && Effects.isRemovable(op)) {
                dead.add(op);
            } else if (Effects.hasNone(op)) {
                merge(op, 0);
            } else if (Effects.onlyReads(op)) {
                merge(op, epoch);
            } else if (Effects.mayWrite(op)) {
                epoch = ++epochs;
            }
        }
    }

    private void merge(Operation op, int epoch) {
        if (op.resultCount() == 0 || !OpEquivalence.isComparable(op)) {
            return;
        }
        int hash = OpEquivalence.hash(op);
        Operation twin = known.find(op, hash);
        if (twin == null || twin.mark() != epoch) {
            op.setMark(epoch);
            known.add(op, hash);
            return;
        }
        for (int i = 0; i < op.resultCount(); i++) {
            op.result(i).replaceAllUsesWith(twin.result(i));
        }
        op.erase();
        changed = true;
    }
}
