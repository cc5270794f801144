package dev.sluice.ir;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.LocationOrigin;
import dev.sluice.ir.definition.Groups;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One operation of any dialect. Its {@link OpKind} says what it means, and generated views name its parts.
 *
 * <p>Modules hold millions of these, so the usual shape (two operands and one result at most) is stored inline, and all
 * else lives in {@link Extras}. The lists that it returns are live, read-only views.
 */
public final class Operation implements Slotted {
    private OpKind kind;
    private @Nullable Use operand0;
    private @Nullable Use operand1;
    private final @Nullable OpResult result0;
    // Shared with the kind and with clones, and so replaced rather than written.
    private @Nullable Attribute[] slots;
    private Extras extras = Extras.NONE;
    private LocationOrigin origin;
    private int offset;
    private int mark;

    @Nullable
    Block block;

    @Nullable
    Operation previous;

    @Nullable
    Operation next;

    int order;

    private static final class Extras {
        static final Use[] NO_USES = {};
        static final OpResult[] NO_RESULTS = {};
        static final Region[] NO_REGIONS = {};
        static final Edge[] NO_EDGES = {};
        static final Extras NONE = new Extras();

        Use[] operands = NO_USES;
        OpResult[] results = NO_RESULTS;
        Region[] regions = NO_REGIONS;
        Edge[] edges = NO_EDGES;

        @Nullable
        DictionaryAttr discardable;
    }

    Operation(OpDraft draft) {
        kind = draft.kind();
        slots = draft.finishSlots();
        origin = draft.origin();
        offset = draft.offset();
        int results = draft.resultCount();
        result0 = results > 0 ? new OpResult(this, 0, draft.resultType(0)) : null;
        linkOperands(draft.operandArray(), draft.operandCount());
        if (results > 1 || draft.hasRareParts()) {
            adoptRareParts(draft);
        }
    }

    private void adoptRareParts(OpDraft draft) {
        Extras own = ownExtras();
        if (draft.resultCount() > 1) {
            own.results = new OpResult[draft.resultCount() - 1];
            for (int i = 1; i < draft.resultCount(); i++) {
                own.results[i - 1] = new OpResult(this, i, draft.resultType(i));
            }
        }
        own.regions = draft.regions().toArray(Extras.NO_REGIONS);
        for (Region region : own.regions) {
            region.owner = this;
        }
        List<Block> successors = draft.successors();
        if (!successors.isEmpty()) {
            own.edges = new Edge[successors.size()];
            for (int i = 0; i < own.edges.length; i++) {
                own.edges[i] = new Edge(this, i, successors.get(i));
            }
        }
        own.discardable = draft.discardable();
    }

    private Extras ownExtras() {
        if (extras == Extras.NONE) {
            extras = new Extras();
        }
        return extras;
    }

    // What it is

    public OpKind kind() {
        return kind;
    }

    /** The full name, such as {@code builtin.module}. */
    public String name() {
        return kind.name();
    }

    public boolean is(String opName) {
        return kind.name().equals(opName);
    }

    public boolean has(Trait trait) {
        return kind.has(trait);
    }

    /** This kind's implementation of an interface, if it has one. */
    public <T extends OpInterface> @Nullable T as(Class<T> opInterface) {
        return kind.implementation(opInterface);
    }

    public Context context() {
        return kind.context();
    }

    /**
     * Turns this into an operation of another kind that has the same operands, results, regions and successors, with that
     * kind's default attributes. It is the cheap way to lower one operation to one other.
     */
    public void become(OpKind other) {
        kind = other;
        slots = other.defaultSlots();
    }

    public Location location() {
        return origin.locate(offset);
    }

    public void setLocation(Location location) {
        origin = location;
    }

    LocationOrigin origin() {
        return origin;
    }

    int offset() {
        return offset;
    }

    /** An error at this operation, to be thrown. The message follows the operation's name. */
    public DiagnosticException error(String message) {
        return new DiagnosticException(Diagnostic.error(location(), "'" + name() + "' op " + message));
    }

    /** A scratch number for the one driver that is changing this operation; it may hold anything beforehand. */
    public int mark() {
        return mark;
    }

    public void setMark(int mark) {
        this.mark = mark;
    }

    // Operands

    public int operandCount() {
        return operand1 != null ? 2 + extras.operands.length : operand0 != null ? 1 : 0;
    }

    public Use use(int index) {
        return requireNonNull(index == 0 ? operand0 : index == 1 ? operand1 : extras.operands[index - 2]);
    }

    public Value operand(int index) {
        return use(index).value();
    }

    public List<Value> operands() {
        return operands(0, operandCount());
    }

    public List<Value> operands(int start, int count) {
        return new ValueRange(this, false, start, count);
    }

    /** The operands of one declared group. */
    public List<Value> operandGroup(int group) {
        Groups groups = kind.definition().operands();
        return operands(groups.start(this, operandCount(), group), groups.size(this, operandCount(), group));
    }

    /** The position of a declared group's first operand. */
    public int operandGroupStart(int group) {
        return kind.definition().operands().start(this, operandCount(), group);
    }

    public void setOperand(int index, Value value) {
        use(index).set(value);
    }

    /** Replaces all operands. Where there are several groups of variable size, use {@link #setOperandGroup}. */
    public void setOperands(List<? extends Value> values) {
        Value[] copy = values.toArray(new Value[0]);
        unlinkOperands();
        linkOperands(copy, copy.length);
    }

    public void setOperandGroup(int group, List<? extends Value> values) {
        Groups groups = kind.definition().operands();
        int start = groups.start(this, operandCount(), group);
        List<Value> all = new ArrayList<>(operands());
        all.subList(start, start + groups.size(this, operandCount(), group)).clear();
        all.addAll(start, values);
        groups.resize(this, group, values.size());
        setOperands(all);
    }

    private void linkOperands(Value[] values, int count) {
        operand0 = count > 0 ? new Use(this, 0, values[0]) : null;
        operand1 = count > 1 ? new Use(this, 1, values[1]) : null;
        if (count > 2) {
            Use[] more = new Use[count - 2];
            for (int i = 2; i < count; i++) {
                more[i - 2] = new Use(this, i, values[i]);
            }
            ownExtras().operands = more;
        } else if (extras.operands.length > 0) {
            extras.operands = Extras.NO_USES;
        }
    }

    private void unlinkOperands() {
        for (int i = operandCount() - 1; i >= 0; i--) {
            use(i).unlink();
        }
    }

    // Results

    public int resultCount() {
        return result0 == null ? 0 : 1 + extras.results.length;
    }

    /** The first result, which is usually the only one. */
    public OpResult result() {
        return requireNonNull(result0, "the operation has no result");
    }

    public OpResult result(int index) {
        return index == 0 ? result() : extras.results[index - 1];
    }

    public List<Value> results() {
        return new ValueRange(this, true, 0, resultCount());
    }

    /** The results of one declared group. */
    public List<Value> resultGroup(int group) {
        Groups groups = kind.definition().results();
        int count = resultCount();
        return new ValueRange(this, true, groups.start(this, count, group), groups.size(this, count, group));
    }

    /** Whether no result has a use. */
    public boolean isUnused() {
        for (int i = resultCount() - 1; i >= 0; i--) {
            if (!result(i).isUnused()) {
                return false;
            }
        }
        return true;
    }

    // Attributes: those that the kind declares are in slots, and any others are discardable.

    @Override
    public @Nullable Attribute slot(int index) {
        return slots[index];
    }

    public int slotCount() {
        return slots.length;
    }

    public void setSlot(int index, @Nullable Attribute value) {
        if (slots[index] != value) {
            slots = slots.clone();
            slots[index] = value;
        }
    }

    @Nullable
    Attribute[] slots() {
        return slots;
    }

    /** A declared or discardable attribute. */
    public @Nullable Attribute attribute(String name) {
        int slot = kind.slotOf(name);
        if (slot >= 0) {
            return slots[slot];
        }
        return extras.discardable == null ? null : extras.discardable.get(name);
    }

    /** Sets a declared or discardable attribute; null removes it. */
    public void setAttribute(String name, @Nullable Attribute value) {
        int slot = kind.slotOf(name);
        if (slot >= 0) {
            setSlot(slot, value);
        } else {
            setDiscardable(discardable().with(name, value));
        }
    }

    public boolean hasDiscardable() {
        return extras.discardable != null;
    }

    public DictionaryAttr discardable() {
        return extras.discardable != null ? extras.discardable : DictionaryAttr.empty(context());
    }

    public void setDiscardable(DictionaryAttr attributes) {
        if (hasDiscardable() || !attributes.isEmpty()) {
            ownExtras().discardable = attributes.isEmpty() ? null : attributes;
        }
    }

    // Regions and successors

    public int regionCount() {
        return extras.regions.length;
    }

    public Region region(int index) {
        return extras.regions[index];
    }

    public List<Region> regions() {
        return List.of(extras.regions);
    }

    public int successorCount() {
        return extras.edges.length;
    }

    public Edge edge(int index) {
        return extras.edges[index];
    }

    public Block successor(int index) {
        return extras.edges[index].target();
    }

    /** A snapshot of the successors. */
    public List<Block> successors() {
        List<Block> blocks = new ArrayList<>(successorCount());
        for (Edge edge : extras.edges) {
            blocks.add(edge.target());
        }
        return blocks;
    }

    // Where it is

    /** Whether it is in a block. A new, removed or erased operation is not. */
    public boolean isAttached() {
        return block != null;
    }

    public Block block() {
        return requireNonNull(block, "the operation is in no block");
    }

    public @Nullable Operation parentOp() {
        return block == null ? null : block.parentOp();
    }

    /** The nearest enclosing operation with a trait. */
    public @Nullable Operation enclosing(Trait trait) {
        Operation parent = parentOp();
        while (parent != null && !parent.has(trait)) {
            parent = parent.parentOp();
        }
        return parent;
    }

    /** The nearest enclosing operation with a name. */
    public @Nullable Operation enclosing(String opName) {
        Operation parent = parentOp();
        while (parent != null && !parent.is(opName)) {
            parent = parent.parentOp();
        }
        return parent;
    }

    /** Whether {@code other} is this operation or lies within it. */
    public boolean contains(Operation other) {
        Operation ancestor = other;
        while (ancestor != null && ancestor != this) {
            ancestor = ancestor.parentOp();
        }
        return ancestor != null;
    }

    public @Nullable Operation previous() {
        return previous;
    }

    public @Nullable Operation next() {
        return next;
    }

    /** Whether this comes before {@code other}, which is in the same block. Takes constant time, amortised. */
    public boolean isBefore(Operation other) {
        block().ensureOrder();
        return order < other.order;
    }

    /** Takes it out of its block, if it is in one, and keeps it whole. */
    public void remove() {
        if (block != null) {
            block.unlink(this);
        }
    }

    /** Removes it for good, with all that it holds. Nothing outside it may still use its results. */
    public void erase() {
        dropReferences();
        if (!isUnused()) {
            throw new IllegalStateException("erased '" + name() + "' at " + location() + ", whose result is in use");
        }
        remove();
    }

    /** Ends the uses and edges of this and of all that it holds, as the first step of erasing a cycle. */
    public void dropReferences() {
        unlinkOperands();
        for (Edge edge : extras.edges) {
            edge.unlink();
        }
        for (Region region : extras.regions) {
            for (Block inner = region.first(); inner != null; inner = inner.next()) {
                inner.dropReferences();
            }
        }
    }

    // Walking. The visitor may erase or move the operation that it is given, but no later one.

    /** Visits this and then all within it, in the order of the text. */
    public void walk(Consumer<Operation> visitor) {
        boolean wasAttached = isAttached();
        visitor.accept(this);
        if (isAttached() || !wasAttached) {
            for (Region region : extras.regions) {
                region.walk(visitor);
            }
        }
    }

    /** Visits all within this, and then this. */
    public void walkPostOrder(Consumer<Operation> visitor) {
        for (Region region : extras.regions) {
            for (Block inner : region) {
                for (Operation op : inner) {
                    op.walkPostOrder(visitor);
                }
            }
        }
        visitor.accept(this);
    }

    /** A deep, detached copy. */
    public Operation copy() {
        return new Cloner().copy(this);
    }

    @Override
    public String toString() {
        return IrText.print(this);
    }
}
