package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.ReinterpretCastOp;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.dialect.memref.TransposeOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.interfaces.RelatesTypes;

/** The usual types of views that allow several: the most precise, with every dimension. */
final class UsualViewTypes implements RelatesTypes {
    @Override
    public void relate(Operation op, TypeRelations relations) {
        relations.otherwise(op.result(), op.operands(), () -> {
            op.kind().definition().verifyOperandTypes(op);
            return switch (op.name()) {
                case MemrefOps.SUBVIEW -> SubViews.fullType(SubViewOp.cast(op));
                case MemrefOps.REINTERPRET_CAST -> Reinterpretations.statedType(ReinterpretCastOp.cast(op));
                case MemrefOps.EXPAND_SHAPE -> Reshapes.statedType(ExpandShapeOp.cast(op));
                default -> Transposes.stridedType(TransposeOp.cast(op));
            };
        });
    }
}
