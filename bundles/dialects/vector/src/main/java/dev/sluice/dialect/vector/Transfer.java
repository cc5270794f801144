package dev.sluice.dialect.vector;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code vector.transfer_read} and {@code vector.transfer_write} have in common. */
public final class Transfer {
    private final Value base;
    private final List<Value> indices;
    private final VectorType vectorType;
    private final AffineMap map;
    private final List<Boolean> inBounds;
    private final @Nullable Value mask;

    public Transfer(Operation op) {
        TransferReadOp read = TransferReadOp.match(op);
        if (read != null) {
            base = read.base();
            indices = read.indices();
            vectorType = read.vectorType();
            map = read.permutationMap();
            inBounds = read.inBounds();
            mask = read.mask();
        } else {
            TransferWriteOp write = TransferWriteOp.cast(op);
            base = write.base();
            indices = write.indices();
            vectorType = write.valueToStoreType();
            map = write.permutationMap();
            inBounds = write.inBounds();
            mask = write.mask();
        }
    }

    public Value base() {
        return base;
    }

    public ShapedType baseType() {
        return (ShapedType) base.type();
    }

    public List<Value> indices() {
        return indices;
    }

    public VectorType vectorType() {
        return vectorType;
    }

    public AffineMap map() {
        return map;
    }

    public List<Boolean> inBounds() {
        return inBounds;
    }

    public @Nullable Value mask() {
        return mask;
    }

    /** The dimensions of the vector that are not repeats, sorted by the dimension of the base that they run along. */
    public static int[] inMemoryOrder(AffineMap map) {
        int[] order = new int[map.resultCount()];
        int count = 0;
        for (int baseDim = 0; baseDim < map.dimCount(); baseDim++) {
            for (int dim = 0; dim < order.length; dim++) {
                if (map.result(dim).isDim() && map.result(dim).position() == baseDim) {
                    order[count++] = dim;
                }
            }
        }
        return Arrays.copyOf(order, count);
    }

    /** The type that a mask must have, for a map that is valid for the vector. */
    public static VectorType maskType(VectorType vector, AffineMap map) {
        int[] order = inMemoryOrder(map);
        long[] shape = new long[Math.max(order.length, 1)];
        boolean[] scalable = new boolean[shape.length];
        shape[0] = 1;
        for (int i = 0; i < order.length; i++) {
            shape[i] = vector.dim(order[i]);
            scalable[i] = vector.isScalable(order[i]);
        }
        return VectorType.of(vector.context().types().i1(), shape, scalable);
    }
}
