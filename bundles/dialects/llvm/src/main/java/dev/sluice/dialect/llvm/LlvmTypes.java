package dev.sluice.dialect.llvm;

import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which types LLVM has, and what their parts are. Arrays, structs and function types only ever hold such types. */
public final class LlvmTypes {
    private LlvmTypes() {}

    /** Whether LLVM has this type, be it builtin or the dialect's. */
    public static boolean isCompatible(Type type) {
        if (type instanceof DialectType own) {
            return own.definition().dialectName().equals("llvm");
        }
        return isNumber(type) || isVector(type);
    }

    /** Whether a value can have this type: any that LLVM has, but for {@code void} and function types. */
    public static boolean isFirstClass(Type type) {
        if (type instanceof DialectType) {
            return PointerType.is(type) || (isCompatible(type) && !VoidType.is(type) && !LlvmFunctionType.is(type));
        }
        return isNumber(type) || isVector(type);
    }

    /** Whether memory can hold this type, which leaves out tokens, labels and metadata. */
    public static boolean isStorable(Type type) {
        return isFirstClass(type) && !TokenType.is(type) && !LabelType.is(type) && !MetadataType.is(type);
    }

    public static boolean isFloat(Type type) {
        return type instanceof FloatType number
                && switch (number.format()) {
                    case F16, BF16, F32, F64, F80, F128 -> true;
                    default -> false;
                };
    }

    /** Whether it is a vector of one dimension, of numbers or pointers that LLVM has. */
    public static boolean isVector(Type type) {
        return type instanceof VectorType vector
                && vector.rank() == 1
                && (isNumber(vector.element())
                        || PointerType.is(vector.element())
                        || DoubleDoubleType.is(vector.element()));
    }

    public static boolean isAggregate(Type type) {
        return StructType.is(type) || ArrayType.is(type);
    }

    private static boolean isNumber(Type type) {
        return type instanceof IntegerType integer ? integer.isSignless() && integer.width() > 0 : isFloat(type);
    }

    /** The number of fields of a struct or elements of an array; 0 for any other type. */
    public static long partCount(Type aggregate) {
        if (StructType.is(aggregate)) {
            return StructType.cast(aggregate).bodyAttr().size();
        }
        return ArrayType.is(aggregate) ? ArrayType.cast(aggregate).numElements() : 0;
    }

    /** The type of one field of a struct or element of an array; null if there is no such part. */
    public static @Nullable Type part(Type aggregate, long index) {
        if (index < 0) {
            return null;
        }
        if (StructType.is(aggregate)) {
            ArrayAttr body = StructType.cast(aggregate).bodyAttr();
            return index < body.size() ? ((TypeAttr) body.get((int) index)).value() : null;
        }
        return index < partCount(aggregate) ? ArrayType.cast(aggregate).elementType() : null;
    }

    /** What a function gives: nothing for {@code void}, and else its one result. */
    public static List<Type> results(LlvmFunctionType function) {
        return VoidType.is(function.returnType()) ? List.of() : List.of(function.returnType());
    }

    /** The address space of a pointer, or of the pointers in a vector. */
    public static int addressSpace(Type pointer) {
        return PointerType.cast(pointer.elementOrSelf()).addressSpace();
    }
}
