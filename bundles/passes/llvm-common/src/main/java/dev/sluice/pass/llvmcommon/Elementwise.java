package dev.sluice.pass.llvmcommon;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import java.util.ArrayList;
import java.util.List;

/**
 * Lowers elementwise operations. LLVM's vectors have one dimension, so a vector with more becomes nested arrays of rows,
 * and an operation on it one operation for each row.
 */
public final class Elementwise {
    /** Computes one scalar or row of the only result. */
    @FunctionalInterface
    public interface Piece {
        /** The operands and the type are converted. An operand that is a scalar is the same for every row. */
        Value build(List<Value> operands, Type resultType);
    }

    /** As {@link Piece}, for an operation with several results of one shape. */
    @FunctionalInterface
    public interface Pieces {
        List<Value> build(List<Value> operands, List<Type> resultTypes);
    }

    private Elementwise() {}

    /** The pattern that turns an operation into {@code target}, with that one's default attributes. */
    public static ConversionPattern to(String target) {
        return (op, conversion) -> become(op, conversion, target);
    }

    /**
     * Turns an operation into one {@code target}, in place, or else into one for each row. Discardable attributes stay.
     *
     * @param attributes declared attributes of the target
     * @return true, for a pattern to return
     */
    public static boolean become(Operation op, Conversion conversion, String target, NamedAttribute... attributes) {
        OpKind kind = conversion.context().definitions().op(target);
        if (!hasRows(op)) {
            conversion.become(op, kind);
            for (NamedAttribute attribute : attributes) {
                op.setAttribute(attribute.name(), attribute.value());
            }
            return true;
        }
        return lower(op, conversion, (operands, type) -> {
            OpDraft draft = conversion.draft(kind).discardable(op.hasDiscardable() ? op.discardable() : null);
            for (Value operand : operands) {
                draft.operand(operand);
            }
            for (NamedAttribute attribute : attributes) {
                draft.attribute(attribute.name(), attribute.value());
            }
            return conversion.value(draft.result(type));
        });
    }

    /** Whether the first result is a vector of several dimensions. */
    public static boolean hasRows(Operation op) {
        return op.result().type() instanceof VectorType vector && vector.rank() > 1;
    }

    /** Replaces an operation by what {@code piece} builds, once or for each row, and returns true. */
    public static boolean lower(Operation op, Conversion conversion, Piece piece) {
        if (!hasRows(op)) {
            Type type = conversion.convertedType(op.result().type());
            conversion.replace(op, piece.build(conversion.converted(op.operands()), type));
            return true;
        }
        return lowerAll(op, conversion, (operands, types) -> List.of(piece.build(operands, types.get(0))));
    }

    /** As {@link #lower}, for any number of results. */
    public static boolean lowerAll(Operation op, Conversion conversion, Pieces pieces) {
        List<Value> operands = conversion.converted(op.operands());
        List<Type> types = conversion.convertedTypes(Value.types(op.results()));
        conversion.replace(
                op,
                hasRows(op)
                        ? byRows(conversion, (VectorType) op.result().type(), operands, types, pieces)
                        : pieces.build(operands, types));
        return true;
    }

    private static List<Value> byRows(
            Conversion conversion, VectorType shape, List<Value> operands, List<Type> types, Pieces pieces) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        List<Value> results = new ArrayList<>();
        List<Type> rowTypes = new ArrayList<>();
        for (Type type : types) {
            results.add(llvm.mlirPoison(type));
            rowTypes.add(rowType(type));
        }
        for (long[] position : rowPositions(shape)) {
            List<Value> rows = new ArrayList<>(operands.size());
            for (Value operand : operands) {
                rows.add(ArrayType.is(operand.type()) ? llvm.extractvalue(operand, position) : operand);
            }
            List<Value> built = pieces.build(rows, rowTypes);
            for (int i = 0; i < results.size(); i++) {
                results.set(i, llvm.insertvalue(results.get(i), built.get(i), position));
            }
        }
        return results;
    }

    /** The innermost type of nested arrays, or any other type itself. */
    public static Type rowType(Type converted) {
        Type type = converted;
        while (ArrayType.is(type)) {
            type = ArrayType.cast(type).elementType();
        }
        return type;
    }

    /** Where each row of a vector is within its nested arrays, in row-major order. */
    public static List<long[]> rowPositions(VectorType vector) {
        long[] position = new long[Math.max(vector.rank() - 1, 0)];
        List<long[]> positions = new ArrayList<>();
        int dim;
        do {
            positions.add(position.clone());
            for (dim = position.length - 1; dim >= 0 && ++position[dim] == vector.dim(dim); dim--) {
                position[dim] = 0;
            }
        } while (dim >= 0);
        return positions;
    }
}
