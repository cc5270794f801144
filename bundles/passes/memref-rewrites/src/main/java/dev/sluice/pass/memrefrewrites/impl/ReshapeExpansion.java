package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.memref.MemRefReshapeOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** Turns {@code memref.reshape} into loads of its sizes and a {@code memref.reinterpret_cast}. */
final class ReshapeExpansion {
    private ReshapeExpansion() {}

    static boolean expand(Operation reshape, Conversion conversion) {
        MemRefReshapeOp op = MemRefReshapeOp.cast(reshape);
        if (!(op.result().type() instanceof MemRefType type)) {
            return conversion.decline("its result must have a rank");
        }
        MixedIndex[] sizes = new MixedIndex[type.rank()];
        MixedIndex[] strides = new MixedIndex[type.rank()];
        for (int dim = type.rank() - 1; dim >= 0; dim--) {
            sizes[dim] = type.dim(dim) == ShapedType.DYNAMIC ? loadSize(op, dim, conversion) : MixedIndex.of(type.dim(dim));
            strides[dim] = dim == type.rank() - 1
                    ? MixedIndex.of(1)
                    : new IndexMath(conversion).times(strides[dim + 1], sizes[dim + 1]);
        }
        Slice slice = new Slice(List.of(MixedIndex.of(0)), List.of(sizes), List.of(strides));
        conversion.replace(reshape, slice.reinterpretCast(conversion, type, op.source()));
        return true;
    }

    private static MixedIndex loadSize(MemRefReshapeOp op, int dim, Builder builder) {
        Value size = new MemrefBuilder(builder).load(op.shape(), List.of(ArithConstants.index(builder, dim)));
        Type index = builder.types().index();
        return MixedIndex.of(size.type() == index ? size : new ArithBuilder(builder).indexCast(index, size));
    }
}
