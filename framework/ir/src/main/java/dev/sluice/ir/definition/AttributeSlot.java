package dev.sluice.ir.definition;

import dev.sluice.ir.attribute.Attribute;
import org.jspecify.annotations.Nullable;

/** One attribute of what is being parsed, as a custom directive sees it. */
public final class AttributeSlot {
    private final ParsedParts parts;
    private final int slot;

    AttributeSlot(ParsedParts parts, int slot) {
        this.parts = parts;
        this.slot = slot;
    }

    public @Nullable Attribute get() {
        return parts.slot(slot);
    }

    public void set(@Nullable Attribute value) {
        parts.setSlot(slot, value);
    }
}
