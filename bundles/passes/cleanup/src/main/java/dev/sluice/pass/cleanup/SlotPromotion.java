package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Dominance;
import dev.sluice.ir.analysis.DominatorTree;
import dev.sluice.transform.interfaces.Branch;
import dev.sluice.transform.interfaces.MemorySlot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns the {@link MemorySlot}s of one region into values and block arguments, all in one walk of its dominator tree. */
final class SlotPromotion {
    private final Region region;
    private final DominatorTree tree;
    private final List<PromotedSlot> slots = new ArrayList<>();
    private final Map<Operation, PromotedSlot> slotOfUser = new HashMap<>();
    /** The slots that a block's last arguments stand for. */
    private final Map<Block, List<PromotedSlot>> joined = new HashMap<>();
    /** What each slot holds at this point of the walk; nothing if it is unwritten. */
    private final Map<PromotedSlot, Value> current = new HashMap<>();

    /** A block on the path from the entry, with what the slots that it writes held before it. */
    private static final class Visit {
        final Map<PromotedSlot, Value> overwritten = new HashMap<>();
        final Set<PromotedSlot> firstWritten = new HashSet<>();
        final Iterator<Block> children;

        Visit(List<Block> children) {
            this.children = children.iterator();
        }
    }

    private SlotPromotion(Region region) {
        this.region = region;
        this.tree = new DominatorTree(region);
    }

    static boolean promote(Operation root) {
        Set<Region> regions = new LinkedHashSet<>();
        root.walk(op -> {
            if (op != root && op.as(MemorySlot.class) != null && !Dominance.isGraph(op.block())) {
                regions.add(op.block().region());
            }
        });
        boolean changed = false;
        for (Region region : regions) {
            // Promoting a slot that held the address of another may free that one.
            while (new SlotPromotion(region).run()) {
                changed = true;
            }
        }
        return changed;
    }

    private boolean run() {
        Map<Block, Set<Block>> frontiers = frontiers();
        for (Block block : tree.reversePostOrder()) {
            for (Operation op : block) {
                PromotedSlot slot = PromotedSlot.of(op, tree);
                Set<Block> joins = slot == null ? null : slot.joins(frontiers);
                if (slot != null && joins != null) {
                    add(slot, joins);
                }
            }
        }
        if (slots.isEmpty()) {
            return false;
        }
        rename();
        for (Block block : region) {
            if (!tree.isReachable(block)) {
                passOn(block);
            }
        }
        for (PromotedSlot slot : slots) {
            slot.allocation.erase();
        }
        return true;
    }

    private Map<Block, Set<Block>> frontiers() {
        Map<Block, Set<Block>> frontiers = new HashMap<>();
        for (Block block : tree.reversePostOrder()) {
            Block dominator = tree.parent(block);
            for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
                Block from = edge.owner().block();
                while (from != null
                        && from != dominator
                        && tree.isReachable(from)
                        && frontiers
                                .computeIfAbsent(from, key -> new HashSet<>())
                                .add(block)) {
                    from = tree.parent(from);
                }
            }
        }
        return frontiers;
    }

    private void add(PromotedSlot slot, Set<Block> joins) {
        slots.add(slot);
        for (Operation user : slot.accesses.keySet()) {
            slotOfUser.put(user, slot);
        }
        for (Block join : joins) {
            join.addArgument(slot.content, slot.allocation.location());
            joined.computeIfAbsent(join, key -> new ArrayList<>()).add(slot);
        }
    }

    private void rename() {
        Deque<Visit> path = new ArrayDeque<>();
        path.push(visit(region.entry()));
        while (!path.isEmpty()) {
            Iterator<Block> children = path.element().children;
            if (children.hasNext()) {
                path.push(visit(children.next()));
            } else {
                Visit done = path.pop();
                done.firstWritten.forEach(current::remove);
                current.putAll(done.overwritten);
            }
        }
    }

    private Visit visit(Block block) {
        Visit visit = new Visit(tree.children(block));
        List<PromotedSlot> arriving = joined.getOrDefault(block, List.of());
        int argument = block.argumentCount() - arriving.size();
        for (PromotedSlot slot : arriving) {
            write(slot, block.argument(argument++), visit);
        }
        for (Operation op : block) {
            PromotedSlot slot = slotOfUser.get(op);
            if (slot != null) {
                MemorySlot.Access access = slot.accesses.get(op);
                if (access == MemorySlot.Access.LOAD) {
                    op.result().replaceAllUsesWith(read(slot));
                } else if (access == MemorySlot.Access.STORE) {
                    write(slot, op.operand(0), visit);
                }
                op.erase();
            }
        }
        passOn(block);
        return visit;
    }

    private void passOn(Block block) {
        for (int i = 0; i < block.successorCount(); i++) {
            List<PromotedSlot> wanted = joined.get(block.successor(i));
            if (wanted != null) {
                Operation terminator = block.terminator();
                Branch branch = Objects.requireNonNull(terminator.as(Branch.class));
                List<Value> passed = new ArrayList<>(branch.forwarded(terminator, i));
                for (PromotedSlot slot : wanted) {
                    passed.add(read(slot));
                }
                branch.setForwarded(terminator, i, passed);
            }
        }
    }

    private Value read(PromotedSlot slot) {
        Value value = current.get(slot);
        return value != null ? value : slot.unwritten();
    }

    private void write(PromotedSlot slot, Value value, Visit visit) {
        Value before = current.put(slot, value);
        if (before == null) {
            visit.firstWritten.add(slot);
        } else if (!visit.firstWritten.contains(slot)) {
            visit.overwritten.putIfAbsent(slot, before);
        }
    }
}
