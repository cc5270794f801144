package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.function.UnaryOperator;

/** Moves a value of any width between lanes, where the hardware moves 32 bits at a time. */
public final class Words {
    /** The reason to give when {@link #canMove} says no. */
    public static final String IMMOVABLE = "only numbers and vectors of one fixed dimension can move between lanes";

    private Words() {}

    public static boolean canMove(Type converted) {
        Type element = converted instanceof VectorType vector && !vector.isScalable() ? vector.element() : converted;
        return element instanceof IntegerType || element instanceof FloatType;
    }

    /** Cuts a number or a vector into {@code i32} words, applies {@code move} to each, and joins the results. */
    public static Value moveEach(Builder builder, Value value, UnaryOperator<Value> move) {
        Type type = value.type();
        int bits = (int) TypeLayout.bits(type);
        if (type instanceof VectorType vector && !isPackable(vector, bits)) {
            return mapElements(builder, value, element -> moveEach(builder, element, move));
        }
        LlvmBuilder llvm = new LlvmBuilder(builder);
        int count = (bits + Integer.SIZE - 1) / Integer.SIZE;
        Type exact = IntegerType.of(builder.context(), bits);
        Type padded = IntegerType.of(builder.context(), count * Integer.SIZE);
        Value whole = exact == padded ? value : llvm.zext(padded, bitcast(llvm, value, exact));
        Value moved = count == 1
                ? move.apply(bitcast(llvm, whole, padded))
                : mapElements(
                        builder, llvm.bitcast(VectorType.of(builder.types().i32(), count), whole), move);
        return bitcast(llvm, exact == padded ? moved : llvm.trunc(exact, bitcast(llvm, moved, padded)), type);
    }

    /** Whether a vector fills a register, or several, with no odd bits. */
    private static boolean isPackable(VectorType vector, int bits) {
        int width = vector.element().width();
        return width >= Byte.SIZE && Integer.bitCount(width) == 1 && (bits <= Short.SIZE || bits % Integer.SIZE == 0);
    }

    private static Value mapElements(Builder builder, Value vector, UnaryOperator<Value> change) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        Value result = llvm.mlirPoison(vector.type());
        for (long i = 0; i < ((VectorType) vector.type()).elementCount(); i++) {
            Value position = LlvmConstants.integer(builder, builder.types().i32(), i);
            result = llvm.insertelement(result, change.apply(llvm.extractelement(vector, position)), position);
        }
        return result;
    }

    private static Value bitcast(LlvmBuilder llvm, Value value, Type type) {
        return value.type() == type ? value : llvm.bitcast(type, value);
    }
}
