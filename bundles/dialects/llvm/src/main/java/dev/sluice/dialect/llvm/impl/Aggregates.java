package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ExtractValueOp;
import dev.sluice.dialect.llvm.InsertValueOp;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.ShuffleVectorOp;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The types of the parts of arrays, structs and vectors. */
final class Aggregates {
    private Aggregates() {}

    static void parsePartType(OpParser parser, List<Type> part, List<Type> container, AttributeSlot position) {
        if (!(position.get() instanceof DenseArrayAttr path)) {
            throw parser.error("expected a position such as [0, 1]");
        }
        Type type = partAt(container.get(0), path);
        // The verifier reports a wrong position at the operation, which is where a reader looks for it.
        part.add(type != null ? type : container.get(0));
    }

    static void printPartType(
            OpPrinter printer, OpView op, List<Type> part, List<Type> container, @Nullable Attribute position) {}

    static void inferPart(OpDraft draft) {
        Type container = draft.operandAt(0).type();
        DenseArrayAttr position = (DenseArrayAttr) Objects.requireNonNull(draft.slot(ExtractValueOp.POSITION_SLOT));
        Type part = partAt(container, position);
        if (part == null) {
            throw draft.error(noPart(container, position));
        }
        draft.result(part);
    }

    static void verifyInsert(InsertValueOp op) {
        DenseArrayAttr position = position(op.operation());
        Type part = partAt(op.container().type(), position);
        if (part == null) {
            throw op.error(noPart(op.container().type(), position));
        }
        if (part != op.value().type()) {
            throw op.error("cannot put " + op.value().type() + " in the place of " + part);
        }
    }

    /** The position of an {@code extractvalue} or {@code insertvalue}, without a copy. */
    static DenseArrayAttr position(Operation op) {
        int slot = op.operandCount() == 1 ? ExtractValueOp.POSITION_SLOT : InsertValueOp.POSITION_SLOT;
        return (DenseArrayAttr) Objects.requireNonNull(op.slot(slot));
    }

    static @Nullable Type partAt(Type container, DenseArrayAttr position) {
        Type part = container;
        for (int i = 0; part != null && i < position.size(); i++) {
            part = LlvmTypes.part(part, position.getLong(i));
        }
        return part;
    }

    private static String noPart(Type container, DenseArrayAttr position) {
        return "has the position " + Arrays.toString(position.toLongs()) + ", which is not within " + container;
    }

    static void inferShuffle(OpDraft draft) {
        if (!(draft.operandAt(0).type() instanceof VectorType input) || input.rank() != 1) {
            throw draft.error("needs vectors of one dimension, but has "
                    + draft.operandAt(0).type());
        }
        DenseArrayAttr mask = (DenseArrayAttr) Objects.requireNonNull(draft.slot(ShuffleVectorOp.MASK_SLOT));
        if (mask.size() == 0) {
            throw draft.error("needs a mask that picks at least one element");
        }
        long last = input.isScalable() ? 0 : 2 * input.dim(0) - 1;
        for (int i = 0; i < mask.size(); i++) {
            if (mask.getLong(i) < -1 || mask.getLong(i) > last) {
                throw draft.error("has " + mask.getLong(i) + " in its mask, which must be from -1 to " + last);
            }
        }
        draft.result(input.withShape(mask.size()));
    }

    /** A struct of the last operand's type and a truth value for each of its elements. */
    static void inferWithFlag(OpDraft draft) {
        Type value = draft.operandAt(draft.operandCount() - 1).type();
        if (!LlvmTypes.isFirstClass(value)) {
            throw draft.error("cannot work on " + value);
        }
        draft.result(StructType.of(
                draft.context(),
                List.of(value, value.withElement(draft.context().types().i1()))));
    }
}
