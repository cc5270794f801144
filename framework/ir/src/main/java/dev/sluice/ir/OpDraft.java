package dev.sluice.ir;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.LocationOrigin;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.definition.Groups;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an operation that is yet to be made. Operands are added one declared group at a time, from which the
 * draft derives {@code operandSegmentSizes} where the kind needs it; the same goes for results.
 */
public final class OpDraft implements Slotted {
    private OpKind kind;
    private LocationOrigin origin;
    private int offset;
    private @Nullable Attribute[] slots;
    private Value[] operands = new Value[4];
    private int operandCount;
    private Type[] resultTypes = new Type[2];
    private int resultCount;
    private @Nullable Operation original;
    private final GroupSizes operandGroups = new GroupSizes();
    private final GroupSizes resultGroups = new GroupSizes();
    private final List<Region> regions = new ArrayList<>();
    private final List<Block> successors = new ArrayList<>();
    private @Nullable DictionaryAttr discardable;
    private boolean ownsSlots;

    private static final class GroupSizes {
        private int[] sizes = new int[8];
        private int count;

        void add(int size) {
            if (count == sizes.length) {
                sizes = Arrays.copyOf(sizes, count * 2);
            }
            sizes[count++] = size;
        }
    }

    public OpDraft(OpKind kind, Location location) {
        this(kind, location, 0);
    }

    public OpDraft(OpKind kind, LocationOrigin origin, int offset) {
        this.kind = kind;
        this.origin = origin;
        this.offset = offset;
        this.slots = kind.defaultSlots();
    }

    /** A draft with the kind, location, operands and declared attributes of {@code op}, to infer results from. */
    public static OpDraft withInputsOf(Operation op) {
        OpDraft draft = new OpDraft(op.kind(), op.origin(), op.offset());
        draft.shareSlots(op.slots());
        draft.original = op;
        for (int i = 0; i < op.operandCount(); i++) {
            draft.append(op.operand(i));
        }
        return draft;
    }

    /** The operation of {@link #withInputsOf}. Where inputs leave a choice of results, inference keeps the one made there. */
    public @Nullable Operation original() {
        return original;
    }

    /** A draft of another kind at the same location. */
    public OpDraft sibling(OpKind other) {
        return new OpDraft(other, origin, offset);
    }

    /** Empties the draft for another operation. */
    public OpDraft reset(OpKind kind, LocationOrigin origin, int offset) {
        this.kind = kind;
        this.origin = origin;
        this.offset = offset;
        slots = kind.defaultSlots();
        ownsSlots = false;
        original = null;
        operandCount = 0;
        resultCount = 0;
        operandGroups.count = 0;
        resultGroups.count = 0;
        if (hasRareParts()) {
            regions.clear();
            successors.clear();
            discardable = null;
        }
        return this;
    }

    public OpKind kind() {
        return kind;
    }

    public Context context() {
        return kind.context();
    }

    public Location location() {
        return origin.locate(offset);
    }

    /** An error at the operation to be, to be thrown. The message follows its name. */
    public DiagnosticException error(String message) {
        return new DiagnosticException(Diagnostic.error(location(), "'" + kind.name() + "' op " + message));
    }

    /** Adds a group of one operand, or an empty one for null. */
    public OpDraft operand(@Nullable Value value) {
        operandGroups.add(value == null ? 0 : 1);
        if (value != null) {
            append(value);
        }
        return this;
    }

    /** Adds a group of operands. */
    public OpDraft operands(List<? extends Value> values) {
        operandGroups.add(values.size());
        for (int i = 0; i < values.size(); i++) {
            append(values.get(i));
        }
        return this;
    }

    private void append(Value value) {
        if (operandCount == operands.length) {
            operands = Arrays.copyOf(operands, operandCount * 2);
        }
        operands[operandCount++] = value;
    }

    public int operandCount() {
        return operandCount;
    }

    public Value operandAt(int index) {
        return operands[Objects.checkIndex(index, operandCount)];
    }

    /** Adds a group of one result, or an empty one for null. */
    public OpDraft result(@Nullable Type type) {
        resultGroups.add(type == null ? 0 : 1);
        if (type != null) {
            append(type);
        }
        return this;
    }

    /** Adds a group of results. */
    public OpDraft results(List<? extends Type> types) {
        resultGroups.add(types.size());
        for (int i = 0; i < types.size(); i++) {
            append(types.get(i));
        }
        return this;
    }

    private void append(Type type) {
        if (resultCount == resultTypes.length) {
            resultTypes = Arrays.copyOf(resultTypes, resultCount * 2);
        }
        resultTypes[resultCount++] = type;
    }

    public int resultCount() {
        return resultCount;
    }

    public Type resultType(int index) {
        return resultTypes[Objects.checkIndex(index, resultCount)];
    }

    /** Adds the results that the operands and attributes determine. */
    public OpDraft inferResults() {
        recordSegments(kind.definition().operands(), operandGroups);
        kind.definition().inferResults(this);
        return this;
    }

    /** The type that the operands and attributes determine for the group of results that is to be added next. */
    public Type nextResultType() {
        recordSegments(kind.definition().operands(), operandGroups);
        return kind.definition().resultType(this, resultGroups.count);
    }

    @Override
    public @Nullable Attribute slot(int index) {
        return slots[index];
    }

    public OpDraft slot(int index, @Nullable Attribute value) {
        if (slots[index] != value) {
            if (!ownsSlots) {
                slots = slots.clone();
                ownsSlots = true;
            }
            slots[index] = value;
        }
        return this;
    }

    /** A declared or discardable attribute. */
    public @Nullable Attribute attribute(String name) {
        int slot = kind.slotOf(name);
        return slot >= 0 ? slots[slot] : discardable == null ? null : discardable.get(name);
    }

    /** Sets a declared or discardable attribute; null removes it. */
    public OpDraft attribute(String name, @Nullable Attribute value) {
        int slot = kind.slotOf(name);
        if (slot >= 0) {
            return slot(slot, value);
        }
        return discardable((discardable == null ? DictionaryAttr.empty(context()) : discardable).with(name, value));
    }

    /** Sets each attribute of a dictionary, declared or discardable. */
    public OpDraft attributes(DictionaryAttr attributes) {
        List<NamedAttribute> others = new ArrayList<>();
        if (discardable != null) {
            others.addAll(discardable.entries());
        }
        for (NamedAttribute entry : attributes.entries()) {
            int slot = kind.slotOf(entry.name());
            if (slot >= 0) {
                slot(slot, entry.value());
            } else {
                others.add(entry);
            }
        }
        if (discardable == null
                && (others.isEmpty() || others.size() == attributes.entries().size())) {
            return discardable(others.isEmpty() ? null : attributes);
        }
        return discardable(DictionaryAttr.of(context(), others));
    }

    /** Replaces the discardable attributes. */
    public OpDraft discardable(@Nullable DictionaryAttr attributes) {
        discardable = attributes == null || attributes.isEmpty() ? null : attributes;
        return this;
    }

    /** Adds an empty region and returns it. Declared regions that are never added are made empty. */
    public Region addRegion() {
        Region region = new Region();
        regions.add(region);
        return region;
    }

    /** Adds a region that belongs to no operation yet. */
    public OpDraft region(Region region) {
        regions.add(region);
        return this;
    }

    public OpDraft successor(Block block) {
        successors.add(block);
        return this;
    }

    public OpDraft successors(List<Block> blocks) {
        successors.addAll(blocks);
        return this;
    }

    /** Makes the operation, detached, with empty regions for any declared ones that were not added. */
    public Operation create() {
        for (int missing = kind.requiredRegions() - regions.size(); missing > 0; missing--) {
            addRegion();
        }
        if (kind.hasSegments()) {
            recordSegments(kind.definition().operands(), operandGroups);
            recordSegments(kind.definition().results(), resultGroups);
        }
        return createVerbatim();
    }

    /** Makes the operation from exactly the parts given, as the generic form does, however wrong they are. */
    public Operation createVerbatim() {
        return new Operation(this);
    }

    private void recordSegments(Groups groups, GroupSizes added) {
        int slot = groups.segmentSlot();
        if (slot >= 0 && added.count == groups.count() && slots[slot] == null) {
            slot(slot, DenseArrayAttr.ofI32(context(), Arrays.copyOf(added.sizes, added.count)));
        }
    }

    void shareSlots(@Nullable Attribute[] shared) {
        slots = shared;
        ownsSlots = false;
    }

    @Nullable
    Attribute[] finishSlots() {
        ownsSlots = false;
        return slots;
    }

    boolean hasRareParts() {
        return discardable != null || !regions.isEmpty() || !successors.isEmpty();
    }

    Value[] operandArray() {
        return operands;
    }

    List<Region> regions() {
        return regions;
    }

    List<Block> successors() {
        return successors;
    }

    @Nullable
    DictionaryAttr discardable() {
        return discardable;
    }

    LocationOrigin origin() {
        return origin;
    }

    int offset() {
        return offset;
    }
}
