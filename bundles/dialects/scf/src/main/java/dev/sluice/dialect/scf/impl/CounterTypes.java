package dev.sluice.dialect.scf.impl;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.interfaces.RelatesTypes;

/** The counters of {@code scf.for} and {@code scf.parallel} have the type of the first bound. */
final class CounterTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        Block body = op.region(0).entry();
        int counters = Math.min(body.argumentCount(), op.operandGroup(0).size());
        for (int i = 0; i < counters; i++) {
            relations.same(op.operand(i), body.argument(i));
        }
    }
}
