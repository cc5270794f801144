package dev.sluice.pass.inference.impl;

import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders the types of one buffer by how much they state: a rank, sizes, an offset and strides. */
final class Precision {
    private static final long DYNAMIC = ShapedType.DYNAMIC;

    private Precision() {}

    static boolean isMemRef(Type type) {
        return type instanceof MemRefType || type instanceof UnrankedMemRefType;
    }

    /** Whether {@code precise} states all that {@code loose} does. Their elements and memory spaces are the same. */
    static boolean implies(Type precise, Type loose) {
        if (!(precise instanceof MemRefType a && loose instanceof MemRefType b)) {
            return precise == loose || (precise instanceof MemRefType && loose instanceof UnrankedMemRefType);
        }
        if (!areComparable(a, b)) {
            return false;
        }
        long[] known = facts(a);
        long[] claimed = facts(b);
        for (int i = 0; i < known.length; i++) {
            if (claimed[i] != DYNAMIC && claimed[i] != known[i]) {
                return false;
            }
        }
        // With no layout, a type also says that the rows are contiguous, whatever their sizes.
        return !b.hasIdentityLayout() || a.hasIdentityLayout() || isRowMajor(a);
    }

    static boolean isMorePrecise(Type precise, Type loose) {
        return implies(precise, loose) && !implies(loose, precise);
    }

    /** The most that is true of both; null if only an unranked type is. */
    static @Nullable Type join(Type first, Type second) {
        if (implies(first, second) || implies(second, first)) {
            return implies(first, second) ? second : first;
        }
        if (!(first instanceof MemRefType a && second instanceof MemRefType b) || !areComparable(a, b)) {
            return null;
        }
        long[] facts = facts(a);
        long[] other = facts(b);
        Arrays.setAll(facts, i -> facts[i] == other[i] ? facts[i] : DYNAMIC);
        return a.layout() == b.layout() ? a.withShape(Arrays.copyOf(facts, a.rank())) : strided(a, facts);
    }

    /** All that either states; null if they contradict each other. */
    static @Nullable Type meet(Type first, Type second) {
        if (implies(first, second) || implies(second, first)) {
            return implies(second, first) ? second : first;
        }
        if (!(first instanceof MemRefType a && second instanceof MemRefType b) || !areComparable(a, b)) {
            return null;
        }
        long[] facts = facts(a);
        long[] other = facts(b);
        for (int i = 0; i < facts.length; i++) {
            if (facts[i] != DYNAMIC && other[i] != DYNAMIC && facts[i] != other[i]) {
                return null;
            }
            facts[i] = facts[i] == DYNAMIC ? other[i] : facts[i];
        }
        long[] shape = Arrays.copyOf(facts, a.rank());
        for (MemRefType met : List.of(b.withShape(shape), a.withShape(shape), strided(a, facts))) {
            if (implies(met, a) && implies(met, b)) {
                return met;
            }
        }
        return b;
    }

    private static boolean areComparable(MemRefType a, MemRefType b) {
        return a.rank() == b.rank()
                && a.element() == b.element()
                && a.memorySpace() == b.memorySpace()
                && (a.layout() == b.layout() || (a.stridedLayout() != null && b.stridedLayout() != null));
    }

    private static boolean isRowMajor(MemRefType type) {
        StridedLayoutAttr rows = StridedLayoutAttr.rowMajor(type.context(), type.shape());
        return type.stridedLayout() == rows && Arrays.stream(rows.strides()).noneMatch(stride -> stride == DYNAMIC);
    }

    /** The sizes, the strides and the offset. */
    private static long[] facts(MemRefType type) {
        int rank = type.rank();
        StridedLayoutAttr layout = type.stridedLayout();
        long[] facts = Arrays.copyOf(type.shape(), 2 * rank + 1);
        for (int i = 0; i <= rank; i++) {
            facts[rank + i] = layout == null ? DYNAMIC : i < rank ? layout.stride(i) : layout.offset();
        }
        return facts;
    }

    private static MemRefType strided(MemRefType model, long[] facts) {
        int rank = model.rank();
        return model.withShape(Arrays.copyOf(facts, rank))
                .withLayout(StridedLayoutAttr.of(
                        model.context(), facts[2 * rank], Arrays.copyOfRange(facts, rank, 2 * rank)));
    }
}
