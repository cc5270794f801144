package dev.sluice.pass.inference;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.interfaces.RefinesShapes;
import dev.sluice.transform.interfaces.RegionFlow;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rules for operations of any dialect, registered or not. They add to what an operation says itself. Contribute them with
 * {@code contribute(InferenceRules.class, rules)}; the bundle is installed only when a pass meets one of the operations.
 */
public interface InferenceRules extends Extension, RelatesTypes, RefinesShapes, RegionFlow {
    /** The tag that holds {@link #ops}. */
    String OPS_TAG = "ops";

    /** Full names of operations, or {@code dialect.*} for all of a dialect. */
    List<String> ops();

    @Override
    default Map<String, List<String>> tags() {
        return Map.of(OPS_TAG, ops());
    }

    @Override
    default void relate(Operation op, TypeRelations relations) {}

    @Override
    default void describe(Operation op, Flows flows) {}

    @Override
    default @Nullable List<Value> refine(Operation op, List<Value> operands, Builder builder) {
        return null;
    }
}
