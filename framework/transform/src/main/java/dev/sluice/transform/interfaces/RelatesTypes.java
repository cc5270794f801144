package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.definition.TypeRelations;

/** An operation with rules about its types that neither its definition nor a {@link RegionFlow} states. */
public interface RelatesTypes extends OpInterface {
    /** Only the structure of {@code op} is verified, and any of its types may be a placeholder. */
    void relate(Operation op, TypeRelations relations);
}
