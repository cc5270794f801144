package dev.sluice.ir;

import dev.sluice.ir.attribute.Attribute;
import org.jspecify.annotations.Nullable;

/** Something whose definition numbers its attributes: an operation, or a dialect's type or attribute. */
public interface Slotted {
    /** The attribute in a slot, or null where an optional one is absent. */
    @Nullable
    Attribute slot(int index);
}
