package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.LlvmConstantOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.List;

/** Types that follow from others in the usual forms of operations, though not in all. */
final class ImpliedTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        switch (op.name()) {
            case LlvmOps.GETELEMENTPTR -> relations.otherwise(op.result(), op.operands(), () -> address(op));
            case LlvmOps.MLIR_CONSTANT ->
                relations.otherwise(op.result(), List.of(), () -> {
                    Type type = LlvmConstantOp.cast(op).value().type();
                    return type != null && LlvmTypes.isFirstClass(type) ? type : null;
                });
            case LlvmOps.INSERTVALUE ->
                relations.whenKnown(List.of(op.operand(0)), () -> {
                    Type part = Aggregates.partAt(op.operand(0).type(), Aggregates.position(op));
                    if (part != null) {
                        relations.is(op.operand(1), part);
                    }
                });
            case LlvmOps.INTR_SINCOS ->
                relations.whenKnown(op.operands(), () -> {
                    Type angle = op.operand(0).type();
                    relations.is(op.result(), StructType.of(op.context(), List.of(angle, angle)));
                });
            default -> {
                // A masked load or gather gives the type of what it passes through.
                if (op.operandCount() > 2) {
                    relations.same(op.operand(2), op.result());
                }
            }
        }
    }

    /** A pointer like the base, or one for each element if any operand is a vector. */
    private static Type address(Operation gep) {
        Type pointer = gep.operand(0).type().elementOrSelf();
        for (Value operand : gep.operands()) {
            if (operand.type() instanceof VectorType vector) {
                return vector.withElement(pointer);
            }
        }
        return pointer;
    }
}
