package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.List;
import java.util.Objects;

/** An MFMA's row determines the types of its operands, which its definition declares as one group. */
final class MfmaTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        MfmaArguments family = Objects.requireNonNull(MfmaArguments.of(op.kind()));
        MfmaChecks.checkSpelling(op, family.names());
        List<Foldable> arguments = family.of(op);
        for (int i = 0; i < arguments.size(); i++) {
            Type type = family.type(op.kind(), i);
            if (type != null && arguments.get(i) instanceof Value operand) {
                relations.is(operand, type);
            }
        }
    }
}
