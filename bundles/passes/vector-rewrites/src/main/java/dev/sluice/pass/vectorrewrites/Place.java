package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.vector.Memory;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element of a buffer at which an access starts, and what is known of its alignment. */
final class Place {
    /** An index takes this many bytes, or a multiple. */
    private static final int LEAST_INDEX_BYTES = 4;

    private final Builder builder;
    private final Operation access;
    final Value base;
    final MemRefType type;
    final List<Value> indices;
    /** In bytes; null for that of an element. */
    final @Nullable Long alignment;

    Place(Builder builder, Operation access, Value base, List<Value> indices) {
        this(
                builder,
                access,
                base,
                indices,
                access.attribute("alignment") instanceof IntegerAttr bytes ? bytes.value() : null);
    }

    private Place(Builder builder, Operation access, Value base, List<Value> indices, @Nullable Long alignment) {
        if (!(base.type() instanceof MemRefType memref)) {
            throw access.error("cannot be lowered: it works on a tensor; use a memref");
        }
        this.builder = builder;
        this.access = access;
        this.base = base;
        this.type = memref;
        this.indices = indices;
        this.alignment = alignment;
    }

    int lastDim() {
        return type.rank() - 1;
    }

    /** Whether a row that starts here lies in memory just as it does in a vector. */
    boolean holdsRows() {
        return holdsRows(type);
    }

    static boolean holdsRows(MemRefType type) {
        return type.rank() > 0 && Memory.hasUnitStride(type) && Memory.isUnpadded(type.element());
    }

    /** The place {@code count} further along a dimension. */
    Place plus(int dim, long count) {
        if (count == 0) {
            return this;
        }
        StridedLayoutAttr layout = alignment == null || dim < 0 ? null : type.stridedLayout();
        long stride = layout == null || layout.stride(dim) == ShapedType.DYNAMIC ? 1 : layout.stride(dim);
        return moved(dim, ArithConstants.index(builder, count), alignmentAfter(count * stride));
    }

    /** The place at an offset within a block that lies along the last dimensions. */
    Place plus(long[] position) {
        Place place = this;
        for (int dim = 0; dim < position.length; dim++) {
            place = place.plus(type.rank() - position.length + dim, position[dim]);
        }
        return place;
    }

    /** The start of a row of a block that lies along the last dimensions. */
    Place atRow(VectorType block, int row) {
        return plus(Shapes.unflatten(block.shape(), (long) row * Shapes.rowLength(block)));
    }

    /** The place {@code count} further along the last dimension. */
    Place plus(Value count) {
        return moved(lastDim(), count, alignmentAfter(1));
    }

    /** As {@link #plus(Value)}, for a gather or scatter, whose alignment holds wherever it goes. */
    Place scattered(Value count) {
        return moved(lastDim(), count, alignment);
    }

    private Place moved(int dim, Value count, @Nullable Long aligned) {
        if (dim < 0) {
            throw access.error("cannot be lowered: its vector has more dimensions than " + type);
        }
        List<Value> further = new ArrayList<>(indices);
        further.set(dim, new ArithBuilder(builder).addi(indices.get(dim), count));
        return new Place(builder, access, base, further, aligned);
    }

    private @Nullable Long alignmentAfter(long elements) {
        if (alignment == null || elements == 0) {
            return alignment;
        }
        int width = type.element().width();
        long bytes = width == 0 ? LEAST_INDEX_BYTES : Math.max(Integer.highestOneBit(2 * width - 1) / Byte.SIZE, 1);
        return Math.min(alignment, Long.lowestOneBit(elements * bytes));
    }

    private @Nullable Boolean nontemporal() {
        boolean asked = access.attribute("nontemporal") instanceof IntegerAttr flag && !flag.isZero();
        return asked ? true : null;
    }

    Value loadElement() {
        return new MemrefBuilder(builder).load(base, indices, nontemporal(), alignment);
    }

    void storeElement(Value element) {
        new MemrefBuilder(builder).store(element, base, indices, nontemporal(), alignment);
    }

    Value loadRow(VectorType row) {
        return new VectorBuilder(builder).load(row, base, indices, nontemporal(), alignment);
    }

    void storeRow(Value row) {
        new VectorBuilder(builder).store(row, base, indices, nontemporal(), alignment);
    }

    Value loadRow(Value mask, Value passThru) {
        return new VectorBuilder(builder).maskedload(base, indices, mask, passThru, alignment);
    }

    void storeRow(Value mask, Value row) {
        new VectorBuilder(builder).maskedstore(base, indices, mask, row, alignment);
    }
}
