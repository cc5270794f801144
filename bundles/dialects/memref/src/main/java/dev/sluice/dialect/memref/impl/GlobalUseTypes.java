package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.GetGlobalOp;
import dev.sluice.dialect.memref.GlobalOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.interfaces.RelatesTypes;

/** {@code memref.get_global} gives the type of its global. */
final class GlobalUseTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        Operation global = relations.symbols().lookup(op, GetGlobalOp.cast(op).name());
        if (global != null && GlobalOp.is(global)) {
            relations.is(op.result(), GlobalOp.cast(global).type());
        }
    }
}
