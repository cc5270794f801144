package dev.sluice.dialect.memref;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The types of views of a strided memref. */
public final class ViewTypes {
    private static final long DYNAMIC = ShapedType.DYNAMIC;

    private ViewTypes() {}

    /** The layout of a type that is known to be strided. */
    public static StridedLayoutAttr layoutOf(MemRefType type) {
        return requireNonNull(type.stridedLayout(), "the layout is not strided");
    }

    /** The memory space of a ranked or unranked memref. */
    public static @Nullable Attribute memorySpaceOf(Type type) {
        return type instanceof MemRefType ranked ? ranked.memorySpace() : ((UnrankedMemRefType) type).memorySpace();
    }

    /** The type of the underlying buffer, as {@code memref.extract_strided_metadata} gives it. */
    public static MemRefType baseBuffer(MemRefType type) {
        return MemRefType.of(type.element(), new long[0], null, type.memorySpace());
    }

    /** Whether the type shows that the elements lie in row-major order with no gaps. */
    public static boolean isContiguous(MemRefType type) {
        if (type.hasIdentityLayout()) {
            return true;
        }
        StridedLayoutAttr layout = type.stridedLayout();
        if (layout == null) {
            return false;
        }
        long expected = 1;
        for (int dim = type.rank() - 1; dim >= 0; dim--) {
            if (type.dim(dim) != 1 && (expected == DYNAMIC || layout.stride(dim) != expected)) {
                return false;
            }
            expected = times(expected, type.dim(dim));
        }
        return true;
    }

    /** The type of a subview that keeps every dimension. */
    public static MemRefType subview(MemRefType source, Slice slice) {
        StridedLayoutAttr layout = layoutOf(source);
        long offset = layout.offset();
        long[] strides = layout.strides();
        for (int dim = 0; dim < strides.length; dim++) {
            long skipped = times(slice.offsets().get(dim).number(), strides[dim]);
            offset = offset == DYNAMIC || skipped == DYNAMIC ? DYNAMIC : offset + skipped;
            strides[dim] = times(strides[dim], slice.strides().get(dim).number());
        }
        return strided(source, MixedIndices.numbers(slice.sizes()), offset, strides);
    }

    /** For each dimension of the source, whether the result of a verified subview has it. */
    public static boolean[] keptDims(SubViewOp op) {
        MemRefType full = subview((MemRefType) op.source().type(), Slice.of(op));
        return requireNonNull(keptDims(full, (MemRefType) op.result().type()));
    }

    /** Which dimensions of {@code full} stay in {@code reduced}; null unless it differs just by ones of size 1. */
    public static boolean @Nullable [] keptDims(MemRefType full, MemRefType reduced) {
        StridedLayoutAttr fullLayout = layoutOf(full);
        StridedLayoutAttr reducedLayout = layoutOf(reduced);
        boolean[] kept = new boolean[full.rank()];
        int next = reduced.rank() - 1;
        for (int dim = full.rank() - 1; dim >= 0; dim--) {
            if (next >= 0
                    && full.dim(dim) == reduced.dim(next)
                    && fullLayout.stride(dim) == reducedLayout.stride(next)) {
                kept[dim] = true;
                next--;
            } else if (full.dim(dim) != 1) {
                return null;
            }
        }
        return next < 0 ? kept : null;
    }

    /** A strided type with only some of its dimensions. */
    public static MemRefType keeping(MemRefType full, boolean[] kept) {
        int[] dims = new int[kept.length];
        int count = 0;
        for (int dim = 0; dim < kept.length; dim++) {
            if (kept[dim]) {
                dims[count++] = dim;
            }
        }
        return selecting(full, Arrays.copyOf(dims, count));
    }

    public static MemRefType transposed(MemRefType source, AffineMap permutation) {
        int[] dims = new int[permutation.resultCount()];
        for (int i = 0; i < dims.length; i++) {
            dims[i] = permutation.result(i).position();
        }
        return selecting(source, dims);
    }

    private static MemRefType selecting(MemRefType source, int[] dims) {
        StridedLayoutAttr layout = layoutOf(source);
        long[] shape = new long[dims.length];
        long[] strides = new long[dims.length];
        for (int i = 0; i < dims.length; i++) {
            shape[i] = source.dim(dims[i]);
            strides[i] = layout.stride(dims[i]);
        }
        return strided(source, shape, layout.offset(), strides);
    }

    /** Null if the type shows that some group is not contiguous. */
    public static @Nullable MemRefType collapsed(MemRefType source, Reassociation groups) {
        long[] shape = groups.collapse(source);
        if (source.hasIdentityLayout()) {
            return MemRefType.of(source.element(), shape, null, source.memorySpace());
        }
        StridedLayoutAttr layout = layoutOf(source);
        long[] strides = new long[shape.length];
        for (int group = 0; group < shape.length; group++) {
            int inner = groups.innermostWide(group, source);
            // A dynamic size may turn out to be 1, and the stride of such a dimension says nothing.
            boolean mayBeUnit = inner > groups.first(group) && source.isDynamicDim(inner);
            strides[group] = mayBeUnit ? DYNAMIC : layout.stride(inner);
            long expected = strides[group];
            for (int dim = inner - 1; dim >= groups.first(group); dim--) {
                expected = times(expected, source.dim(dim + 1));
                if (source.dim(dim) != 1 && !mayEqual(expected, layout.stride(dim))) {
                    return null;
                }
            }
        }
        return strided(source, shape, layout.offset(), strides);
    }

    public static MemRefType expanded(MemRefType source, Reassociation groups, long[] shape) {
        if (source.hasIdentityLayout()) {
            return MemRefType.of(source.element(), shape, null, source.memorySpace());
        }
        StridedLayoutAttr layout = layoutOf(source);
        long[] strides = new long[shape.length];
        Arrays.fill(strides, 1);
        for (int group = 0; group < groups.groupCount(); group++) {
            long stride = layout.stride(group);
            for (int dim = groups.last(group); dim >= groups.first(group); dim--) {
                strides[dim] = stride;
                stride = times(stride, shape[dim]);
            }
        }
        return strided(source, shape, layout.offset(), strides);
    }

    /** Whether two sizes, strides or offsets can be the same at run time. */
    public static boolean mayEqual(long a, long b) {
        return a == b || a == DYNAMIC || b == DYNAMIC;
    }

    private static MemRefType strided(MemRefType source, long[] shape, long offset, long[] strides) {
        StridedLayoutAttr layout = StridedLayoutAttr.of(source.context(), offset, strides);
        return MemRefType.of(source.element(), shape, layout, source.memorySpace());
    }

    private static long times(long a, long b) {
        return a != 0 && b != 0 && (a == DYNAMIC || b == DYNAMIC) ? DYNAMIC : a * b;
    }

    /** How many values an allocation needs for the unknowns in the layout. */
    public static int layoutSymbolCount(MemRefType type) {
        if (type.layout() instanceof StridedLayoutAttr layout) {
            int count = layout.offset() == ShapedType.DYNAMIC ? 1 : 0;
            for (int dim = 0; dim < layout.rank(); dim++) {
                count += layout.stride(dim) == ShapedType.DYNAMIC ? 1 : 0;
            }
            return count;
        }
        return type.layout() instanceof AffineMapAttr map && !type.hasIdentityLayout()
                ? map.value().symbolCount()
                : 0;
    }
}
