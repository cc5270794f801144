package dev.sluice.transform.convert;

import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Converts some types. It is stateless; keep it in a constant, so that it counts once however many lowerings add it. */
@FunctionalInterface
public interface TypeConversion {
    /**
     * The converted type, or null if the rule is not about this type.
     *
     * @throws UnsupportedTypeException if it is, but the type has no counterpart
     */
    @Nullable
    Type convert(Type type, TypeConverter types);

    /** Whether a type that no rule is about may stay as it is. */
    default boolean allows(Type type) {
        return true;
    }
}
