package dev.sluice.pass.llvmcommon;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.OverflowFlags;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.TypeConverter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A ranked memref as the struct of MLIR's ABI: the pointer that was allocated, the aligned pointer, an offset, and
 * arrays of sizes and strides, all counted in elements. Methods build at the conversion's insertion point.
 */
public final class MemRefDescriptor {
    private static final long ALLOCATED = 0;
    private static final long ALIGNED = 1;
    private static final long OFFSET = 2;
    private static final long SIZES = 3;
    private static final long STRIDES = 4;

    /** The two pointers and the offset. */
    private static final int LEADING_PARTS = 3;

    private final Conversion conversion;
    private final LlvmBuilder llvm;
    private final MemRefType type;
    private Value struct;

    private MemRefDescriptor(Conversion conversion, MemRefType type, Value struct) {
        this.conversion = conversion;
        this.llvm = new LlvmBuilder(conversion);
        this.type = type;
        this.struct = struct;
    }

    /** The descriptor of a value that still has its memref type. */
    public static MemRefDescriptor of(Conversion conversion, Value memref) {
        return new MemRefDescriptor(conversion, (MemRefType) memref.type(), conversion.converted(memref));
    }

    /** The descriptor that a converted value holds. */
    public static MemRefDescriptor of(Conversion conversion, MemRefType type, Value struct) {
        return new MemRefDescriptor(conversion, type, struct);
    }

    /** A descriptor whose fields are all still to be set. */
    public static MemRefDescriptor empty(Conversion conversion, MemRefType type) {
        return of(conversion, type, new LlvmBuilder(conversion).mlirPoison(conversion.convertedType(type)));
    }

    /** Whether the type states all but the pointers. */
    public static boolean isStatic(MemRefType type) {
        StridedLayoutAttr layout = type.stridedLayout();
        if (layout == null || !type.hasStaticShape() || layout.offset() == ShapedType.DYNAMIC) {
            return false;
        }
        for (int dim = 0; dim < type.rank(); dim++) {
            if (layout.stride(dim) == ShapedType.DYNAMIC) {
                return false;
            }
        }
        return true;
    }

    /** The descriptor of the buffer at a pointer, for a type that {@link #isStatic}. */
    public static MemRefDescriptor ofPointer(Conversion conversion, MemRefType type, Value pointer) {
        return ofPointers(conversion, type, pointer, pointer);
    }

    public static MemRefDescriptor ofPointers(Conversion conversion, MemRefType type, Value allocated, Value aligned) {
        MemRefDescriptor descriptor =
                empty(conversion, type).setAllocated(allocated).setAligned(aligned);
        StridedLayoutAttr layout = descriptor.layout();
        descriptor.setOffset(LlvmValues.index(conversion, layout.offset()));
        for (int dim = 0; dim < type.rank(); dim++) {
            descriptor.setSize(dim, LlvmValues.index(conversion, type.dim(dim)));
            descriptor.setStride(dim, LlvmValues.index(conversion, layout.stride(dim)));
        }
        return descriptor;
    }

    /** The types of what {@link #unpack} gives. */
    public static List<Type> partTypes(MemRefType type, TypeConverter types) {
        List<Type> parts = new ArrayList<>(Collections.nCopies(LEADING_PARTS + 2 * type.rank(), types.indexType()));
        Type pointer = LlvmTypeRules.pointerInto(type, types);
        parts.set(0, pointer);
        parts.set(1, pointer);
        return parts;
    }

    /** The inverse of {@link #unpack}. */
    public static MemRefDescriptor pack(Conversion conversion, MemRefType type, List<Value> parts) {
        MemRefDescriptor descriptor = empty(conversion, type)
                .setAllocated(parts.get(0))
                .setAligned(parts.get(1))
                .setOffset(parts.get(2));
        for (int dim = 0; dim < type.rank(); dim++) {
            descriptor.setSize(dim, parts.get(LEADING_PARTS + dim));
            descriptor.setStride(dim, parts.get(LEADING_PARTS + type.rank() + dim));
        }
        return descriptor;
    }

    /** The two pointers, the offset, each size and each stride, in a list that may be changed. */
    public List<Value> unpack() {
        List<Value> parts = new ArrayList<>(List.of(allocated(), aligned(), offset()));
        for (int dim = 0; dim < type.rank(); dim++) {
            parts.add(size(dim));
        }
        for (int dim = 0; dim < type.rank(); dim++) {
            parts.add(stride(dim));
        }
        return parts;
    }

    /** The struct, with the fields that have been set so far. */
    public Value value() {
        return struct;
    }

    public MemRefType type() {
        return type;
    }

    /** The converted type of an element. */
    public Type elementType() {
        return conversion.convertedType(type.element());
    }

    // The fields. These read the struct even where the type states the number.

    public Value allocated() {
        return get(ALLOCATED);
    }

    public Value aligned() {
        return get(ALIGNED);
    }

    public Value offset() {
        return get(OFFSET);
    }

    public Value size(int dim) {
        return get(SIZES, dim);
    }

    /** The array of all sizes. */
    public Value sizes() {
        return get(SIZES);
    }

    public Value stride(int dim) {
        return get(STRIDES, dim);
    }

    public MemRefDescriptor setAllocated(Value pointer) {
        return set(pointer, ALLOCATED);
    }

    public MemRefDescriptor setAligned(Value pointer) {
        return set(pointer, ALIGNED);
    }

    public MemRefDescriptor setOffset(Value offset) {
        return set(offset, OFFSET);
    }

    public MemRefDescriptor setSize(int dim, Value size) {
        return set(size, SIZES, dim);
    }

    public MemRefDescriptor setStride(int dim, Value stride) {
        return set(stride, STRIDES, dim);
    }

    /** Takes all sizes and strides from a descriptor of the same rank. */
    public MemRefDescriptor setDimensionsOf(MemRefDescriptor other) {
        return type.rank() == 0 ? this : set(other.get(SIZES), SIZES).set(other.get(STRIDES), STRIDES);
    }

    private Value get(long... position) {
        return llvm.extractvalue(struct, position);
    }

    private MemRefDescriptor set(Value field, long... position) {
        struct = llvm.insertvalue(struct, field, position);
        return this;
    }

    // Addresses. These use constants for what the type states.

    public Value sizeOrConstant(int dim) {
        return type.isDynamicDim(dim) ? size(dim) : LlvmValues.index(conversion, type.dim(dim));
    }

    public Value strideOrConstant(int dim) {
        return strideOrConstant(layout(), dim);
    }

    private Value strideOrConstant(StridedLayoutAttr layout, int dim) {
        return layout.stride(dim) == ShapedType.DYNAMIC
                ? stride(dim)
                : LlvmValues.index(conversion, layout.stride(dim));
    }

    /** The address of the element whose indices are all 0. */
    public Value firstElement() {
        return firstElement(layout());
    }

    private Value firstElement(StridedLayoutAttr layout) {
        Value base = aligned();
        if (layout.offset() == 0) {
            return base;
        }
        Value offset = layout.offset() == ShapedType.DYNAMIC ? offset() : LlvmValues.index(conversion, layout.offset());
        return LlvmValues.advance(conversion, base, elementType(), GepIndex.of(offset));
    }

    /** The address of an element, which may be out of bounds. The indices may be converted already, or not. */
    public Value address(List<? extends Value> indices) {
        return address(indices, layout(), GepNoWrapFlags.NONE, OverflowFlags.NONE);
    }

    /** As {@link #address}, with the promise to LLVM that the element is in bounds, so that nothing wraps. */
    public Value addressInBounds(List<? extends Value> indices) {
        StridedLayoutAttr layout = layout();
        for (int dim = 0; dim < type.rank(); dim++) {
            if (layout.stride(dim) < 0 && layout.stride(dim) != ShapedType.DYNAMIC) {
                // A step backwards does wrap when it is read as unsigned.
                return address(indices, layout, GepNoWrapFlags.INBOUNDS, OverflowFlags.NSW);
            }
        }
        return address(
                indices,
                layout,
                GepNoWrapFlags.INBOUNDS.or(GepNoWrapFlags.NUW),
                OverflowFlags.NSW.or(OverflowFlags.NUW));
    }

    private Value address(
            List<? extends Value> indices, StridedLayoutAttr layout, GepNoWrapFlags gepFlags, OverflowFlags flags) {
        Value first = firstElement(layout);
        Value distance = null;
        for (int dim = 0; dim < indices.size(); dim++) {
            Value step = conversion.converted(indices.get(dim));
            if (layout.stride(dim) != 1) {
                step = llvm.mul(step, strideOrConstant(layout, dim), flags);
            }
            distance = distance == null ? step : llvm.add(distance, step, flags);
        }
        return distance == null
                ? first
                : GepIndex.gep(conversion, first, elementType(), gepFlags, GepIndex.of(distance));
    }

    private StridedLayoutAttr layout() {
        return requireNonNull(type.stridedLayout(), "only a strided memref has a descriptor");
    }
}
