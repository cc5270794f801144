package dev.sluice.dialect.memref.impl;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.List;

/** The body of {@code memref.generic_atomic_rmw} takes and gives one element. */
final class AtomicBodyTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        Block body = op.region(0).entry();
        for (List<Value> values : List.of(body.arguments(), body.terminator().operands())) {
            for (Value value : values) {
                relations.same(op.result(), value);
            }
        }
    }
}
