package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.List;

/** The counter of {@code affine.for} and the operands of {@code affine.if} are indices. */
final class IndexTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        List<Value> arguments = op.region(0).entry().arguments();
        for (Value index : op.is(AffineOps.IF) ? op.operands() : arguments.subList(0, Math.min(1, arguments.size()))) {
            relations.is(index, op.context().types().index());
        }
    }
}
