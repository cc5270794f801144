package dev.sluice.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which blocks of one region lie on every path to which. It takes nearly linear time, and never recurses. */
public final class DominatorTree {
    private final Map<Block, Node> nodes = new HashMap<>();
    private final List<Block> reversePostOrder = new ArrayList<>();

    private static final class Node {
        final Block block;
        final List<Block> children = new ArrayList<>(0);

        @Nullable
        Node parent;

        int nextSuccessor;
        int order;
        // The subtree holds the nodes numbered from enter, up to enter + size.
        int enter;
        int size = 1;

        Node(Block block) {
            this.block = block;
        }
    }

    public DominatorTree(Region region) {
        if (!region.isEmpty()) {
            List<Node> ordered = search(region.entry());
            findParents(ordered);
            number(ordered);
        }
    }

    private List<Node> search(Block entry) {
        List<Node> ordered = new ArrayList<>();
        Deque<Node> path = new ArrayDeque<>();
        path.push(discover(entry));
        while (!path.isEmpty()) {
            Node node = path.getFirst();
            int remaining = node.block.successorCount() - node.nextSuccessor++;
            if (remaining == 0) {
                ordered.add(path.pop());
            } else if (!nodes.containsKey(node.block.successor(remaining - 1))) {
                // Last successor first, so that reverse post-order puts a 'then' before its 'else'.
                path.push(discover(node.block.successor(remaining - 1)));
            }
        }
        Collections.reverse(ordered);
        for (Node node : ordered) {
            node.order = reversePostOrder.size();
            reversePostOrder.add(node.block);
        }
        return ordered;
    }

    private Node discover(Block block) {
        Node node = new Node(block);
        nodes.put(block, node);
        return node;
    }

    /** Cooper, Harvey and Kennedy's iteration: a block's parent is the nearest common one of its predecessors. */
    private void findParents(List<Node> ordered) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Node node : ordered.subList(1, ordered.size())) {
                Node common = null;
                for (Edge edge = node.block.firstEdge(); edge != null; edge = edge.next()) {
                    Node from =
                            edge.owner().isAttached() ? nodes.get(edge.owner().block()) : null;
                    if (from != null && (from.parent != null || from.order == 0)) {
                        common = common == null ? from : commonAncestor(common, from);
                    }
                }
                changed |= node.parent != common;
                node.parent = common;
            }
        }
    }

    private static Node commonAncestor(Node a, Node b) {
        while (a != b) {
            if (a.order > b.order) {
                a = requireNonNull(a.parent);
            } else {
                b = requireNonNull(b.parent);
            }
        }
        return a;
    }

    private static void number(List<Node> ordered) {
        for (int i = ordered.size() - 1; i > 0; i--) {
            requireNonNull(ordered.get(i).parent).size += ordered.get(i).size;
        }
        int[] taken = new int[ordered.size()];
        for (Node node : ordered.subList(1, ordered.size())) {
            Node parent = requireNonNull(node.parent);
            parent.children.add(node.block);
            node.enter = parent.enter + 1 + taken[parent.order];
            taken[parent.order] += node.size;
        }
    }

    public boolean isReachable(Block block) {
        return nodes.containsKey(block);
    }

    /** Whether every path from the entry to {@code b} passes {@code a}; so any block dominates an unreachable one. */
    public boolean dominates(Block a, Block b) {
        Node above = nodes.get(a);
        Node below = nodes.get(b);
        return below == null || (above != null && above.enter <= below.enter && below.enter < above.enter + above.size);
    }

    /** The nearest block that dominates a reachable block, other than itself; null for the entry. */
    public @Nullable Block parent(Block block) {
        Node parent = requireNonNull(nodes.get(block)).parent;
        return parent == null ? null : parent.block;
    }

    /** The blocks whose parent a reachable block is, in reverse post-order. */
    public List<Block> children(Block block) {
        return Collections.unmodifiableList(requireNonNull(nodes.get(block)).children);
    }

    /** The reachable blocks, each after those that dominate it. */
    public List<Block> reversePostOrder() {
        return Collections.unmodifiableList(reversePostOrder);
    }
}
