package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Conditions that several operations put on their types. */
final class TypeChecks {
    private TypeChecks() {}

    static boolean isStrided(Type type) {
        return type instanceof MemRefType memref && (memref.hasIdentityLayout() || memref.stridedLayout() != null);
    }

    static boolean hasStaticShape(Type type) {
        return type instanceof MemRefType memref && memref.hasStaticShape();
    }

    /** Whether two types can have the same shape at run time. */
    static boolean shapesMayMatch(ShapedType a, ShapedType b) {
        if (!a.hasRank() || !b.hasRank()) {
            return true;
        }
        boolean match = a.rank() == b.rank();
        for (int dim = 0; match && dim < a.rank(); dim++) {
            match = ViewTypes.mayEqual(a.dim(dim), b.dim(dim));
        }
        return match;
    }

    static void requireSameElement(OpView op, Type source, Type result) {
        if (source.elementOrSelf() != result.elementOrSelf()) {
            throw op.error("cannot change the element type, from " + source + " to " + result);
        }
    }

    static void requireSameSpace(OpView op, Type source, Type result) {
        if (ViewTypes.memorySpaceOf(source) != ViewTypes.memorySpaceOf(result)) {
            throw op.error("cannot change the memory space, from " + source + " to " + result);
        }
    }

    static void requireSizes(OpView op, MemRefType type, List<Value> sizes) {
        if (sizes.size() != type.dynamicDimCount()) {
            throw op.error("needs a size for each '?' in " + type + ", but has " + sizes.size());
        }
    }

    static void requireIndices(OpView op, Value memref, List<Value> indices) {
        if (indices.size() != ((MemRefType) memref.type()).rank()) {
            throw op.error("needs an index for each dimension of " + memref.type() + ", but has " + indices.size());
        }
    }

    static void requireAlignment(OpView op, @Nullable Attribute alignment) {
        if (alignment instanceof IntegerAttr bytes && (bytes.value() <= 0 || Long.bitCount(bytes.value()) != 1)) {
            throw op.error("needs an alignment that is a power of two, but has " + bytes.value());
        }
    }
}
