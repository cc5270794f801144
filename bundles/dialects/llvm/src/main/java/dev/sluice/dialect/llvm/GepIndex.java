package dev.sluice.dialect.llvm;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One index of {@code llvm.getelementptr}: a value, or a constant if that is null. */
public record GepIndex(@Nullable Value value, int constant) {
    /** Stands in {@code rawConstantIndices} for the next dynamic index. */
    public static final int DYNAMIC = Integer.MIN_VALUE;

    public static GepIndex of(Value value) {
        return new GepIndex(value, DYNAMIC);
    }

    /** A constant index, for which {@link #fits} must hold. */
    public static GepIndex of(int constant) {
        return new GepIndex(null, constant);
    }

    /** Whether an index can be held as a constant. MLIR keeps only 29 bits of those. */
    public static boolean fits(long index) {
        return index >= -(1 << 28) && index < 1 << 28;
    }

    /** The indices of an operation, in order. */
    public static List<GepIndex> decode(GepOp gep) {
        int[] raw = gep.rawConstantIndices();
        List<GepIndex> indices = new ArrayList<>(raw.length);
        int operand = 1;
        for (int index : raw) {
            indices.add(index == DYNAMIC ? of(gep.operation().operand(operand++)) : of(index));
        }
        return indices;
    }

    /** Makes {@code base[indices]}, where {@code base} points to {@code elementType}. */
    public static Value gep(Builder builder, Value base, Type elementType, GepNoWrapFlags flags, GepIndex... indices) {
        int[] raw = new int[indices.length];
        List<Value> dynamic = new ArrayList<>(indices.length);
        Type result = base.type();
        for (int i = 0; i < raw.length; i++) {
            Value value = indices[i].value;
            raw[i] = indices[i].constant;
            if (value != null) {
                dynamic.add(value);
                if (value.type() instanceof VectorType vector) {
                    result = vector.withElement(result.elementOrSelf());
                }
            }
        }
        return new LlvmBuilder(builder).getelementptr(result, base, dynamic, raw, elementType, flags);
    }
}
