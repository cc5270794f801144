package dev.sluice.transform.convert;

import dev.sluice.ir.BlockArgument;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces one block argument with several, as a memref becomes the fields of its descriptor. */
public interface ArgumentExpansion {
    /** The types of the new arguments, or null to convert this one as any other value. */
    @Nullable
    List<Type> parts(BlockArgument argument, Conversion conversion);

    /** Builds a value of the converted type from the new arguments. Not called for an unused argument. */
    Value pack(Type sourceType, List<Value> parts, Conversion conversion);
}
