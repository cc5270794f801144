package dev.sluice.dialect.nvvm;

import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** How the registers of a {@code tcgen05.ld} or {@code tcgen05.st} divide into blocks of its shape. */
public final class TensorMemoryAccess {
    private TensorMemoryAccess() {}

    /** What each thread of the warp holds of one block. */
    public static int registersPerBlock(Tcgen05LdStShape shape) {
        return switch (shape) {
            case SHAPE_16X64B, SHAPE_32X32B, SHAPE_16X32BX2 -> 1;
            case SHAPE_16X128B -> 2;
            case SHAPE_16X256B -> 4;
        };
    }

    /** How many whole blocks an {@code i32}, or a vector of them, holds. */
    public static long repeats(Tcgen05LdStShape shape, Type registers) {
        return (registers instanceof VectorType vector ? vector.elementCount() : 1) / registersPerBlock(shape);
    }
}
