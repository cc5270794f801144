package dev.sluice.dialect.func.impl;

import dev.sluice.dialect.func.FuncConstantOp;
import dev.sluice.dialect.func.FuncOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.transform.interfaces.RelatesTypes;

/** {@code func.constant} gives the type of its function, if that declares it in full. */
final class FunctionValueTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        Operation function =
                relations.symbols().lookup(op, FuncConstantOp.cast(op).value());
        if (function != null && FuncOp.is(function)) {
            FunctionType type = FuncOp.cast(function).functionType();
            if (!Placeholders.isWithin(type)) {
                relations.is(op.result(), type);
            }
        }
    }
}
