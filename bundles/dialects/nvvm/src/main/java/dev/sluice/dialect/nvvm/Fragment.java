package dev.sluice.dialect.nvvm;

import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.Context;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The registers in which each lane holds its part of a matrix. */
public record Fragment(Type register, int count) {
    /** For {@code elements} in each lane. Floats of fewer than 8 bits take a byte each. */
    public static Fragment of(Context context, MmaType type, int elements) {
        Type word = context.types().i32();
        return switch (type) {
            case F64 -> new Fragment(context.types().f64(), elements);
            case F32 -> new Fragment(context.types().f32(), elements);
            case F16 -> new Fragment(VectorType.of(context.types().f16(), 2), elements / 2);
            case TF32, S32 -> new Fragment(word, elements);
            case BF16 -> new Fragment(word, elements / 2);
            case S8, U8, E4M3, E5M2, E3M2, E2M3, E2M1 -> new Fragment(word, elements / 4);
            case S4, U4 -> new Fragment(word, elements / 8);
            case B1 -> new Fragment(word, elements / 32);
        };
    }

    /** The type of the elements that an accumulator's register holds. */
    public static MmaType accumulatorType(Type register) {
        if (register instanceof FloatType number) {
            return number.width() == 64 ? MmaType.F64 : MmaType.F32;
        }
        return register instanceof VectorType ? MmaType.F16 : MmaType.S32;
    }

    /** The type of a factor's elements, if its registers show that. */
    public static @Nullable MmaType factorType(List<Value> registers) {
        if (registers.isEmpty()) {
            return null;
        }
        MmaType type = accumulatorType(registers.get(0).type());
        return type == MmaType.S32 ? null : type == MmaType.F32 ? MmaType.TF32 : type;
    }

    public List<Type> types() {
        return Collections.nCopies(count, register);
    }

    public Type struct() {
        return StructType.of(register.context(), types());
    }

    public boolean isHeldBy(List<Value> registers) {
        return types().equals(Value.types(registers));
    }

    @Override
    public String toString() {
        return count + " of " + register;
    }
}
