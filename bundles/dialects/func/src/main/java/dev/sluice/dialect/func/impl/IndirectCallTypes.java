package dev.sluice.dialect.func.impl;

import dev.sluice.dialect.func.CallIndirectOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.ArrayList;
import java.util.List;

/** The type of the callee of a {@code func.call_indirect} gives those of its arguments and results, and the reverse. */
final class IndirectCallTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        CallIndirectOp call = CallIndirectOp.cast(op);
        List<Value> passed = new ArrayList<>(call.calleeOperands());
        passed.addAll(op.results());
        relations.whenKnown(List.of(call.callee()), () -> {
            if (call.callee().type() instanceof FunctionType type
                    && type.inputs().size() == call.calleeOperands().size()
                    && type.results().size() == op.resultCount()) {
                List<Type> declared = new ArrayList<>(type.inputs());
                declared.addAll(type.results());
                for (int i = 0; i < passed.size(); i++) {
                    relations.is(passed.get(i), declared.get(i));
                }
            }
        });
        relations.whenKnown(
                passed,
                () -> relations.is(
                        call.callee(),
                        FunctionType.of(op.context(), Value.types(call.calleeOperands()), Value.types(op.results()))));
    }
}
