package dev.sluice.ir.attribute;

import org.jspecify.annotations.Nullable;

/** An entry of a dictionary. Entries are ordered by name alone. */
public record NamedAttribute(String name, Attribute value) implements Comparable<NamedAttribute> {
    @Override
    public int compareTo(NamedAttribute other) {
        return name.compareTo(other.name);
    }

    // Written out because the generated methods are slow to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NamedAttribute that && value == that.value && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + value.hashCode();
    }
}
