package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.OpDraft;
import dev.sluice.ir.attribute.Attribute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a format has read so far. Generated code hands its parts to the methods behind custom directives. */
public final class ParsedParts {
    private final @Nullable OpDraft draft;
    private final @Nullable Attribute[] parameters;
    // Null if the format has not reached the part, a list, or the only item itself, which saves most lists.
    private final @Nullable Object[] parts;

    private static final Attribute[] NO_PARAMETERS = {};

    private ParsedParts(@Nullable OpDraft draft, @Nullable Attribute[] parameters, int partCount) {
        this.draft = draft;
        this.parameters = parameters;
        this.parts = new Object[partCount];
    }

    static ParsedParts forOp(OpDraft draft, int partCount) {
        return new ParsedParts(draft, NO_PARAMETERS, partCount);
    }

    static ParsedParts forParameters(int count) {
        return new ParsedParts(null, new Attribute[count], 0);
    }

    /** Where a custom directive reads or writes one attribute. */
    public AttributeSlot attribute(int slot) {
        return new AttributeSlot(this, slot);
    }

    /** The operand references, types, regions or successors of a part, to read or to add to. */
    @SuppressWarnings("unchecked") // The generator pairs each part with its kind of item.
    public <T> List<T> list(int part) {
        Object held = parts[part];
        if (held instanceof ArrayList<?> list) {
            return (List<T>) list;
        }
        List<Object> list = new ArrayList<>();
        if (held != null) {
            list.add(held);
        }
        parts[part] = list;
        return (List<T>) list;
    }

    void setOne(int part, Object item) {
        parts[part] = item;
    }

    boolean wasRead(int part) {
        return parts[part] != null;
    }

    int size(int part) {
        return parts[part] instanceof ArrayList<?> list ? list.size() : parts[part] == null ? 0 : 1;
    }

    Object get(int part, int index) {
        return requireNonNull(parts[part] instanceof ArrayList<?> list ? list.get(index) : parts[part]);
    }

    @Nullable
    Attribute slot(int slot) {
        return draft != null ? draft.slot(slot) : parameters[slot];
    }

    void setSlot(int slot, @Nullable Attribute value) {
        if (draft != null) {
            draft.slot(slot, value);
        } else {
            parameters[slot] = value;
        }
    }

    OpDraft draft() {
        return requireNonNull(draft);
    }

    @Nullable
    Attribute[] parameters() {
        return parameters;
    }
}
