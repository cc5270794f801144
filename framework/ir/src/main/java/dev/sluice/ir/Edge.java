package dev.sluice.ir;

import org.jspecify.annotations.Nullable;

/** One successor of one terminator, linked into the list of edges that enter its target. */
public final class Edge {
    private final Operation owner;
    private final int index;
    private Block target;
    private @Nullable Edge previous;
    private @Nullable Edge next;

    Edge(Operation owner, int index, Block target) {
        this.owner = owner;
        this.index = index;
        this.target = target;
        link();
    }

    /** The terminator that branches. */
    public Operation owner() {
        return owner;
    }

    /** The position among the owner's successors. */
    public int index() {
        return index;
    }

    public Block target() {
        return target;
    }

    /** The next edge into the same block. */
    public @Nullable Edge next() {
        return next;
    }

    public void retarget(Block block) {
        unlink();
        target = block;
        link();
    }

    private void link() {
        next = target.firstEdge;
        if (next != null) {
            next.previous = this;
        }
        target.firstEdge = this;
    }

    /** Does nothing the second time. */
    void unlink() {
        if (previous != null) {
            previous.next = next;
        } else if (target.firstEdge == this) {
            target.firstEdge = next;
        }
        if (next != null) {
            next.previous = previous;
        }
        previous = null;
        next = null;
    }
}
