package dev.sluice.pass.llvmcommon;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.TypeConversion;
import dev.sluice.transform.convert.TypeConverter;
import dev.sluice.transform.convert.UnsupportedTypeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts the builtin types to those that LLVM has. */
public final class LlvmTypeRules implements TypeConversion {
    public static final LlvmTypeRules INSTANCE = new LlvmTypeRules();

    /** LLVM has no float type this small, so such values travel as their bits. */
    private static final int WIDEST_FLOAT_AS_BITS = 8;

    private LlvmTypeRules() {}

    @Override
    public @Nullable Type convert(Type type, TypeConverter types) {
        Context context = types.context();
        if (type instanceof IndexType) {
            return types.indexType();
        }
        if (type instanceof IntegerType || (type instanceof FloatType && type.width() <= WIDEST_FLOAT_AS_BITS)) {
            return IntegerType.of(context, type.width());
        }
        if (type instanceof VectorType vector) {
            return convertVector(vector, types);
        }
        if (type instanceof MemRefType memref) {
            return StructType.of(context, descriptorFields(memref, types));
        }
        if (type instanceof UnrankedMemRefType) {
            return StructType.of(context, List.of(types.indexType(), PointerType.of(context)));
        }
        if (type instanceof ComplexType complex) {
            Type part = types.convert(complex.element());
            return StructType.of(context, List.of(part, part));
        }
        return type instanceof FunctionType ? PointerType.of(context) : convertAggregate(type, types);
    }

    @Override
    public boolean allows(Type type) {
        return LlvmTypes.isCompatible(type);
    }

    private static @Nullable Type convertAggregate(Type type, TypeConverter types) {
        ArrayType array = ArrayType.match(type);
        if (array != null) {
            return ArrayType.of(types.convert(array.elementType()), array.numElements());
        }
        StructType struct = StructType.match(type);
        if (struct == null) {
            return null;
        }
        List<Type> fields = new ArrayList<>();
        for (Type field : struct.body()) {
            fields.add(types.convert(field));
        }
        return StructType.of(types.context(), fields, struct.packed(), struct.identifier(), struct.opaque());
    }

    private static Type convertVector(VectorType vector, TypeConverter types) {
        Type element = types.convert(vector.element());
        int last = vector.rank() - 1;
        if (last < 0) {
            return VectorType.of(element, 1);
        }
        Type converted = vector.dropLeadingDims(last).withElement(element);
        for (int dim = last - 1; dim >= 0; dim--) {
            if (vector.isScalable(dim)) {
                throw new UnsupportedTypeException(vector, "only its last dimension may be scalable");
            }
            converted = ArrayType.of(converted, vector.dim(dim));
        }
        return converted;
    }

    private static List<Type> descriptorFields(MemRefType type, TypeConverter types) {
        if (type.stridedLayout() == null) {
            throw new UnsupportedTypeException(type, "its layout is not an offset and strides");
        }
        types.convert(type.element());
        Type pointer = pointerInto(type, types);
        if (type.rank() == 0) {
            return List.of(pointer, pointer, types.indexType());
        }
        Type perDimension = ArrayType.of(types.indexType(), type.rank());
        return List.of(pointer, pointer, types.indexType(), perDimension, perDimension);
    }

    /** The type of a pointer to the elements of a ranked or unranked memref. */
    public static Type pointerInto(ShapedType memref, TypeConverter types) {
        return PointerType.of(types.context(), addressSpace(memref, types));
    }

    /** Throws an {@link UnsupportedTypeException} if the target has no such memory space. */
    public static int addressSpace(ShapedType memref, TypeConverter types) {
        Attribute space = memref instanceof MemRefType ranked
                ? ranked.memorySpace()
                : ((UnrankedMemRefType) memref).memorySpace();
        if (space == null) {
            return 0;
        }
        long number = space instanceof IntegerAttr integer
                ? integer.value()
                : types.settings().get(LlvmSettings.ADDRESS_SPACES).numberOf(space);
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw new UnsupportedTypeException(memref, "the target has no address space for " + space);
        }
        return (int) number;
    }
}
