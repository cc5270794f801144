package dev.sluice.dialect.llvm;

import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/**
 * Sizes, alignments and offsets in bytes, where every pointer has 64 bits and every number and vector is aligned to its
 * size rounded up to a power of two. This is LLVM's layout for 64-bit PTX. AMD's has narrower pointers to workgroup,
 * private and 32-bit constant memory, and aligns integers to at most 8 bytes.
 */
public final class TypeLayout {
    private static final int POINTER_BITS = 64;
    private static final int MAX_INTEGER_ALIGNMENT = 32;

    private TypeLayout() {}

    /** Whether the methods here apply: not to opaque structs, to types of other targets, or to what holds those. */
    public static boolean isSized(Type type) {
        if (StructType.is(type)) {
            StructType struct = StructType.cast(type);
            for (Type field : struct.body()) {
                if (!isSized(field)) {
                    return false;
                }
            }
            return !struct.opaque();
        }
        if (ArrayType.is(type)) {
            return isSized(ArrayType.cast(type).elementType());
        }
        return !(type.elementOrSelf() instanceof DialectType) || PointerType.is(type.elementOrSelf());
    }

    /** The distance between two of this type in an array, so with any padding at its end. */
    public static long size(Type type) {
        return roundUp(storeSize(type), alignment(type));
    }

    /** The bytes that a store of this type may overwrite. */
    public static long storeSize(Type type) {
        if (StructType.is(type)) {
            return roundUp(fieldOffset(type, StructType.cast(type).body().size()), alignment(type));
        }
        if (ArrayType.is(type)) {
            ArrayType array = ArrayType.cast(type);
            return array.numElements() * size(array.elementType());
        }
        return (bits(type) + 7) / 8;
    }

    /** The bits of a number, pointer or vector. The elements of a vector have no padding. */
    public static long bits(Type type) {
        if (type instanceof VectorType vector) {
            return vector.elementCount() * bits(vector.element());
        }
        return PointerType.is(type) ? POINTER_BITS : type.width();
    }

    public static int alignment(Type type) {
        if (StructType.is(type)) {
            StructType struct = StructType.cast(type);
            int alignment = 1;
            if (!struct.packed()) {
                for (Type field : struct.body()) {
                    alignment = Math.max(alignment, alignment(field));
                }
            }
            return alignment;
        }
        if (ArrayType.is(type)) {
            return alignment(ArrayType.cast(type).elementType());
        }
        long natural = Long.highestOneBit(2 * storeSize(type) - 1);
        return (int) Math.min(natural, type instanceof IntegerType ? MAX_INTEGER_ALIGNMENT : 1 << 30);
    }

    /** Where a field of a struct starts. The number of fields gives the end of the last. */
    public static long fieldOffset(Type structType, int field) {
        StructType struct = StructType.cast(structType);
        List<Type> body = struct.body();
        long offset = 0;
        for (int i = 0; i < body.size(); i++) {
            if (!struct.packed()) {
                offset = roundUp(offset, alignment(body.get(i)));
            }
            if (i == field) {
                break;
            }
            offset += size(body.get(i));
        }
        return offset;
    }

    private static long roundUp(long size, int alignment) {
        return (size + alignment - 1) & -alignment;
    }
}
