package dev.sluice.ir.attribute;

import dev.sluice.ir.Interned;
import dev.sluice.ir.type.ShapedType;

/** A constant tensor that is zero except at some indices. */
public final class SparseElementsAttr extends Attribute {
    private final ShapedType type;
    private final DenseElementsAttr indices;
    private final Attribute values;

    private SparseElementsAttr(ShapedType type, DenseElementsAttr indices, Attribute values) {
        super(type.context(), (31 * indices.hashCode() + values.hashCode()) * 31 + type.hashCode());
        this.type = type;
        this.indices = indices;
        this.values = values;
    }

    /** The indices are one row of {@code i64} for each of the values, which are dense elements or strings of rank 1. */
    public static SparseElementsAttr of(ShapedType type, DenseElementsAttr indices, Attribute values) {
        ShapedType rows = indices.type();
        boolean fits = rows.rank() == 2 ? rows.dim(1) == type.rank() : rows.rank() == 1 && type.rank() == 1;
        if (!fits || !(values.type() instanceof ShapedType list) || list.rank() != 1 || list.dim(0) != rows.dim(0)) {
            throw new IllegalArgumentException(
                    "sparse elements need a list of values, and an index into " + type + " for each");
        }
        for (int i = 0; i < indices.size(); i++) {
            long index = ((IntegerAttr) indices.get(i)).value();
            if (index < 0 || index >= type.dim(i % type.rank())) {
                throw new IllegalArgumentException("sparse index #" + i / type.rank() + " lies outside " + type);
            }
        }
        return type.context().intern(new SparseElementsAttr(type, indices, values));
    }

    @Override
    public ShapedType type() {
        return type;
    }

    public DenseElementsAttr indices() {
        return indices;
    }

    public Attribute values() {
        return values;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof SparseElementsAttr that
                && type == that.type
                && indices == that.indices
                && values == that.values;
    }
}
