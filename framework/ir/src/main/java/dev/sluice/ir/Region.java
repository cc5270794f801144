package dev.sluice.ir;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A list of blocks that an operation holds. While iterating, the current block may be erased or moved. */
public final class Region implements Iterable<Block> {
    private @Nullable Block first;
    private @Nullable Block last;

    @Nullable
    Operation owner;

    public boolean isAttached() {
        return owner != null;
    }

    public Operation owner() {
        return requireNonNull(owner, "the region belongs to no operation");
    }

    /** The region that holds the owner. */
    public @Nullable Region parent() {
        return owner == null || owner.block == null ? null : owner.block.region;
    }

    /** Whether {@code other} is this region or lies within it. */
    public boolean contains(Region other) {
        Region ancestor = other;
        while (ancestor != null && ancestor != this) {
            ancestor = ancestor.parent();
        }
        return ancestor != null;
    }

    public boolean isEmpty() {
        return first == null;
    }

    public boolean hasOneBlock() {
        return first != null && first == last;
    }

    public @Nullable Block first() {
        return first;
    }

    public @Nullable Block last() {
        return last;
    }

    /** The first block of a region that is known to have one. */
    public Block entry() {
        return requireNonNull(first, "the region is empty");
    }

    /** Appends a new, empty block. */
    public Block addBlock() {
        Block block = new Block();
        insertBefore(null, block);
        return block;
    }

    /** Moves {@code block} in front of {@code anchor}, which is in this region, or to the end if that is null. */
    public void insertBefore(@Nullable Block anchor, Block block) {
        if (block == anchor) {
            return;
        }
        block.remove();
        Block before = anchor == null ? last : anchor.previous;
        block.region = this;
        block.previous = before;
        block.next = anchor;
        if (before == null) {
            first = block;
        } else {
            before.next = block;
        }
        if (anchor == null) {
            last = block;
        } else {
            anchor.previous = block;
        }
    }

    /** Moves all blocks of {@code source} in front of {@code anchor}, or to the end if that is null. */
    public void takeBlocks(Region source, @Nullable Block anchor) {
        for (Block block : source) {
            insertBefore(anchor, block);
        }
    }

    void unlink(Block block) {
        if (block.previous == null) {
            first = block.next;
        } else {
            block.previous.next = block.next;
        }
        if (block.next == null) {
            last = block.previous;
        } else {
            block.next.previous = block.previous;
        }
        block.region = null;
        block.previous = null;
        block.next = null;
    }

    /** See {@link Operation#walk}. */
    public void walk(Consumer<Operation> visitor) {
        for (Block block = first; block != null; block = block.next) {
            for (Operation op = block.first(); op != null; ) {
                Operation following = op.next;
                op.walk(visitor);
                op = following;
            }
        }
    }

    @Override
    public Iterator<Block> iterator() {
        return new LinkIterator<>(first) {
            @Override
            @Nullable
            Block after(Block block) {
                return block.next;
            }
        };
    }
}
