package dev.sluice.dialect.gpu.impl;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.ArrayList;
import java.util.List;

/** The body of {@code gpu.all_reduce} takes and gives values of the type that it reduces. */
final class ReductionTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        for (Block block : op.region(0)) {
            List<Value> values = new ArrayList<>(block.isEntry() ? block.arguments() : List.of());
            if (block.terminator().has(Trait.RETURN_LIKE)) {
                values.addAll(block.terminator().operands());
            }
            for (Value value : values) {
                relations.same(op.result(), value);
            }
        }
    }
}
