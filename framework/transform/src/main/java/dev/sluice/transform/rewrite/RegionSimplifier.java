package dev.sluice.transform.rewrite;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Removes unreachable blocks and dead block arguments. */
final class RegionSimplifier {
    private RegionSimplifier() {}

    /** Simplifies every region within {@code parent}, and says whether anything changed. */
    static boolean simplify(Operation parent) {
        boolean changed = false;
        for (int i = 0; i < parent.regionCount(); i++) {
            Region region = parent.region(i);
            if (!region.isEmpty() && !region.hasOneBlock()) {
                changed |= eraseUnreachable(region);
                changed |= DeadArguments.erase(region);
            }
            for (Block block = region.first(); block != null; block = block.next()) {
                for (Operation op = block.first(); op != null; op = op.next()) {
                    if (op.regionCount() > 0) {
                        changed |= simplify(op);
                    }
                }
            }
        }
        return changed;
    }

    private static boolean eraseUnreachable(Region region) {
        Set<Block> reached = new HashSet<>();
        Deque<Block> pending = new ArrayDeque<>();
        reached.add(region.entry());
        for (Block block = region.entry(); block != null; block = pending.poll()) {
            for (int i = 0; i < block.successorCount(); i++) {
                if (reached.add(block.successor(i))) {
                    pending.add(block.successor(i));
                }
            }
        }
        boolean changed = false;
        for (Block block : region) {
            if (!reached.contains(block)) {
                block.erase();
                changed = true;
            }
        }
        return changed;
    }
}
