package dev.sluice.ir;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.LocationOrigin;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A list of operations with arguments. While iterating, the current operation may be erased or moved. */
public final class Block implements Iterable<Operation> {
    /** Gaps between sequence numbers let most insertions keep them valid. */
    private static final int ORDER_GAP = 16;

    private final int hash = ThreadLocalRandom.current().nextInt();
    private final List<BlockArgument> arguments = new ArrayList<>();
    private @Nullable Operation first;
    private @Nullable Operation last;
    private boolean ordered = true;

    @Nullable
    Region region;

    @Nullable
    Block previous;

    @Nullable
    Block next;

    @Nullable
    Edge firstEdge;

    // Arguments

    public int argumentCount() {
        return arguments.size();
    }

    public BlockArgument argument(int index) {
        return arguments.get(index);
    }

    /** A live, read-only view. */
    public List<Value> arguments() {
        return Collections.unmodifiableList(arguments);
    }

    public BlockArgument addArgument(Type type, Location location) {
        return addArgument(type, location, 0);
    }

    public BlockArgument addArgument(Type type, LocationOrigin origin, int offset) {
        BlockArgument argument = new BlockArgument(this, arguments.size(), type, origin, offset);
        arguments.add(argument);
        return argument;
    }

    /** Adds an argument at a position, with the location of {@code model}. */
    public BlockArgument insertArgument(int index, Type type, BlockArgument model) {
        BlockArgument argument = new BlockArgument(this, index, type, model.origin(), model.offset());
        arguments.add(index, argument);
        renumberArguments(index);
        return argument;
    }

    /** Removes an argument that has no uses. */
    public void eraseArgument(int index) {
        if (!arguments.get(index).isUnused()) {
            throw new IllegalStateException("erased " + arguments.get(index) + ", which is in use");
        }
        arguments.remove(index);
        renumberArguments(index);
    }

    private void renumberArguments(int from) {
        for (int i = from; i < arguments.size(); i++) {
            arguments.get(i).index = i;
        }
    }

    // Operations

    public boolean isEmpty() {
        return first == null;
    }

    public @Nullable Operation first() {
        return first;
    }

    public @Nullable Operation last() {
        return last;
    }

    /** The last operation of a block that is known to have one. */
    public Operation terminator() {
        return requireNonNull(last, "the block is empty");
    }

    /** Moves {@code op} to the end. */
    public void append(Operation op) {
        insertBefore(null, op);
    }

    /** Moves {@code op} in front of {@code anchor}, which is in this block, or to the end if that is null. */
    public void insertBefore(@Nullable Operation anchor, Operation op) {
        if (op == anchor) {
            return;
        }
        op.remove();
        Operation before = anchor == null ? last : anchor.previous;
        op.block = this;
        op.previous = before;
        op.next = anchor;
        if (before == null) {
            first = op;
        } else {
            before.next = op;
        }
        if (anchor == null) {
            last = op;
        } else {
            anchor.previous = op;
        }
        long low = before == null ? Integer.MIN_VALUE / 2 : before.order;
        long high = anchor == null ? Integer.MAX_VALUE : anchor.order;
        ordered &= high - low > 1;
        long step = Math.min(ORDER_GAP, (high - low) / 2);
        op.order = (int) (before == null && anchor != null ? high - step : low + step);
    }

    void unlink(Operation op) {
        if (op.previous == null) {
            first = op.next;
        } else {
            op.previous.next = op.next;
        }
        if (op.next == null) {
            last = op.previous;
        } else {
            op.next.previous = op.previous;
        }
        op.block = null;
        op.previous = null;
        op.next = null;
    }

    void ensureOrder() {
        if (!ordered) {
            int order = 0;
            for (Operation op = first; op != null; op = op.next) {
                op.order = order;
                order += ORDER_GAP;
            }
            ordered = true;
        }
    }

    /** Moves {@code from} and all that follows it into a new block after this one. Takes time for each one moved. */
    public Block splitAt(@Nullable Operation from) {
        Block tail = new Block();
        region().insertBefore(next, tail);
        for (Operation op = from; op != null; ) {
            Operation following = op.next;
            tail.append(op);
            op = following;
        }
        return tail;
    }

    /** The operation of this block that is or holds {@code op}, if there is one. */
    public @Nullable Operation ancestorOf(Operation op) {
        Operation ancestor = op;
        while (ancestor != null && ancestor.block != this) {
            ancestor = ancestor.parentOp();
        }
        return ancestor;
    }

    @Override
    public Iterator<Operation> iterator() {
        return new LinkIterator<>(first) {
            @Override
            @Nullable
            Operation after(Operation op) {
                return op.next;
            }
        };
    }

    // Control flow

    /** The head of the list of incoming edges, newest first; {@link Edge#next} continues it. */
    public @Nullable Edge firstEdge() {
        return firstEdge;
    }

    /** A snapshot of the incoming edges, safe to change while iterating. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (Edge edge = firstEdge; edge != null; edge = edge.next()) {
            edges.add(edge);
        }
        return edges;
    }

    /** The only incoming edge, if there is exactly one. */
    public @Nullable Edge singleEdge() {
        return firstEdge != null && firstEdge.next() == null ? firstEdge : null;
    }

    public int successorCount() {
        return last == null ? 0 : last.successorCount();
    }

    public Block successor(int index) {
        return terminator().successor(index);
    }

    // Where it is

    public boolean isAttached() {
        return region != null;
    }

    public Region region() {
        return requireNonNull(region, "the block is in no region");
    }

    public @Nullable Operation parentOp() {
        return region == null ? null : region.owner;
    }

    public boolean isEntry() {
        return region != null && previous == null;
    }

    public @Nullable Block previous() {
        return previous;
    }

    public @Nullable Block next() {
        return next;
    }

    /** Takes it out of its region, if it is in one, and keeps it whole. */
    public void remove() {
        if (region != null) {
            region.unlink(this);
        }
    }

    /** Removes it for good, with its operations. */
    public void erase() {
        dropReferences();
        remove();
    }

    /** See {@link Operation#dropReferences}. */
    public void dropReferences() {
        for (Operation op = first; op != null; op = op.next) {
            op.dropReferences();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
