package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.DominatorTree;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Branch;
import dev.sluice.transform.interfaces.MemorySlot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An allocation that is only loaded and stored whole, directly within its own region. */
final class PromotedSlot {
    final Operation allocation;
    final Type content;
    /** Each user, in a fixed order. */
    final Map<Operation, MemorySlot.Access> accesses = new LinkedHashMap<>();

    private final MemorySlot slot;
    private @Nullable Value unwritten;

    private PromotedSlot(Operation allocation, MemorySlot slot, Type content) {
        this.allocation = allocation;
        this.slot = slot;
        this.content = content;
    }

    static @Nullable PromotedSlot of(Operation allocation, DominatorTree tree) {
        MemorySlot slot = allocation.as(MemorySlot.class);
        Type content = slot == null ? null : slot.content(allocation);
        if (slot == null || content == null) {
            return null;
        }
        PromotedSlot promoted = new PromotedSlot(allocation, slot, content);
        for (Use use : allocation.result().uses()) {
            MemorySlot.Access access = slot.access(allocation, use);
            Block block = use.owner().block();
            if (access == MemorySlot.Access.OTHER
                    || block.region() != allocation.block().region()
                    || !tree.isReachable(block)) {
                return null;
            }
            promoted.accesses.put(use.owner(), access);
        }
        return promoted;
    }

    Value unwritten() {
        if (unwritten == null) {
            unwritten = slot.unwritten(allocation, new Builder(allocation.context()).at(allocation));
        }
        return unwritten;
    }

    /** The blocks where different contents meet and may still be read, or null if one can take no more arguments. */
    @Nullable
    Set<Block> joins(Map<Block, Set<Block>> frontiers) {
        Set<Block> writers = new HashSet<>(Set.of(allocation.block()));
        Map<Block, Operation> firstAccess = new HashMap<>(Map.of(allocation.block(), allocation));
        accesses.forEach((user, access) -> {
            if (access == MemorySlot.Access.STORE) {
                writers.add(user.block());
            }
            if (access != MemorySlot.Access.MARKER) {
                firstAccess.merge(user.block(), user, (a, b) -> a.isBefore(b) ? a : b);
            }
        });
        Set<Block> joins = new HashSet<>();
        if (writers.size() == 1) {
            return joins;
        }
        Set<Block> liveIn = liveIn(firstAccess, writers);
        Deque<Block> work = new ArrayDeque<>(writers);
        while (!work.isEmpty()) {
            for (Block join : frontiers.getOrDefault(work.remove(), Set.of())) {
                if (liveIn.contains(join) && joins.add(join)) {
                    if (!isEnteredByBranches(join)) {
                        return null;
                    }
                    work.add(join);
                }
            }
        }
        return joins;
    }

    private Set<Block> liveIn(Map<Block, Operation> firstAccess, Set<Block> writers) {
        Deque<Block> work = new ArrayDeque<>();
        firstAccess.forEach((block, first) -> {
            if (accesses.get(first) == MemorySlot.Access.LOAD) {
                work.add(block);
            }
        });
        Set<Block> liveIn = new HashSet<>(work);
        while (!work.isEmpty()) {
            for (Edge edge = work.remove().firstEdge(); edge != null; edge = edge.next()) {
                Block from = edge.owner().block();
                if (!writers.contains(from) && liveIn.add(from)) {
                    work.add(from);
                }
            }
        }
        return liveIn;
    }

    private static boolean isEnteredByBranches(Block block) {
        for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
            if (edge.owner().as(Branch.class) == null) {
                return false;
            }
        }
        return true;
    }
}
