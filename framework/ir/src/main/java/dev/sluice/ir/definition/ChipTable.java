package dev.sluice.ir.definition;

import dev.sluice.ir.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vendor's chips and what each can do, against which the {@code requires} of its operations are checked. */
public interface ChipTable {
    /** In the order in which to list them. */
    List<String> chips();

    /** Throws an {@link IllegalArgumentException} if no chip could have such a feature. */
    boolean has(String chip, String feature);

    /**
     * The chip that an operation is to run on, or null if nothing says so yet. If it is to run on another vendor's, this
     * throws an error at the operation.
     */
    @Nullable
    String chipFor(Operation op);

    /** How much of a named resource a chip has; {@link Long#MAX_VALUE} if the chip or the resource is not known. */
    default long limit(String chip, String resource) {
        return Long.MAX_VALUE;
    }
}
