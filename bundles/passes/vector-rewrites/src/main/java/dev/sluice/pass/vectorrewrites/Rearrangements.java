package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.vector.BroadcastOp;
import dev.sluice.dialect.vector.DeinterleaveOp;
import dev.sluice.dialect.vector.ExtractStridedSliceOp;
import dev.sluice.dialect.vector.FromElementsOp;
import dev.sluice.dialect.vector.InsertStridedSliceOp;
import dev.sluice.dialect.vector.InterleaveOp;
import dev.sluice.dialect.vector.ShapeCastOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.ToElementsOp;
import dev.sluice.dialect.vector.TransposeOp;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unrolls the operations that only move elements. A method that gives null or false leaves its operation to LLVM. */
final class Rearrangements {
    private Rearrangements() {}

    static @Nullable Value broadcast(BroadcastOp op, Builder builder) {
        VectorType result = op.vectorType();
        if (!(op.source().type() instanceof VectorType source)) {
            if (result.rank() < 2) {
                return null;
            }
            Value row = new VectorBuilder(builder).broadcast(Rows.rowType(result), op.source());
            return Rows.build(builder, result, number -> row);
        }
        int[] own = Shapes.strides(source.shape());
        int[] strides = new int[result.rank()];
        for (int dim = 0; dim < own.length; dim++) {
            strides[strides.length - own.length + dim] = source.dim(dim) == 1 ? 0 : own[dim];
        }
        return new Rows(builder, op.source()).view(result, 0, strides);
    }

    static Value transpose(TransposeOp op, Builder builder) {
        int[] own = Shapes.strides(op.vectorType().shape());
        long[] permutation = op.permutation();
        int[] strides = new int[own.length];
        for (int dim = 0; dim < strides.length; dim++) {
            strides[dim] = own[(int) permutation[dim]];
        }
        return new Rows(builder, op.vector()).view(op.resultType(), 0, strides);
    }

    static Value shapeCast(ShapeCastOp op, Builder builder) {
        return new Rows(builder, op.source())
                .view(op.resultType(), 0, Shapes.strides(op.resultType().shape()));
    }

    static Value extractSlice(ExtractStridedSliceOp op, Builder builder) {
        long[] shape = ((VectorType) op.source().type()).shape();
        return new Rows(builder, op.source())
                .view(
                        (VectorType) op.result().type(),
                        Shapes.flatten(shape, toArray(op.offsets())),
                        Shapes.strides(shape));
    }

    static Value insertSlice(InsertStridedSliceOp op, Builder builder) {
        VectorType type = (VectorType) op.dest().type();
        Rows dest = new Rows(builder, op.dest());
        Rows block = new Rows(builder, op.valueToStore());
        long[] blockOuter = Shapes.outer((VectorType) op.valueToStore().type());
        long[] outer = Shapes.outer(type);
        long[] offsets = toArray(op.offsets());
        Value result = op.dest();
        for (int row = 0; row < block.rowCount(); row++) {
            long[] position = Arrays.copyOf(offsets, outer.length);
            long[] within = Shapes.unflatten(blockOuter, row);
            for (int dim = 0; dim < within.length; dim++) {
                position[outer.length - within.length + dim] += within[dim];
            }
            int start = Shapes.flatten(type.shape(), position);
            int[] picks = new int[dest.rowLength()];
            for (int i = 0; i < picks.length; i++) {
                int column = i - (int) offsets[outer.length];
                boolean replaced = column >= 0 && column < block.rowLength();
                picks[i] = replaced ? dest.size() + row * block.rowLength() + column : start + i;
            }
            result = new VectorBuilder(builder).insert(dest.pick(block, picks), result, List.of(), position);
        }
        return result;
    }

    private static long[] toArray(List<Long> numbers) {
        long[] array = new long[numbers.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = numbers.get(i);
        }
        return array;
    }

    static Value interleave(InterleaveOp op, Builder builder) {
        if (Shapes.rank(op.lhs().type()) == 0) {
            return new VectorBuilder(builder).shuffle(op.lhs(), op.rhs(), new long[] {0, 1});
        }
        Rows even = new Rows(builder, op.lhs());
        Rows odd = new Rows(builder, op.rhs());
        return Rows.build(builder, (VectorType) op.result().type(), row -> {
            int[] picks = new int[2 * even.rowLength()];
            for (int i = 0; i < picks.length; i++) {
                picks[i] = i % 2 * even.size() + row * even.rowLength() + i / 2;
            }
            return even.pick(odd, picks);
        });
    }

    static boolean deinterleave(DeinterleaveOp op, Rewriter rewriter) {
        VectorType half = (VectorType) op.res1().type();
        if (half.rank() == 1) {
            return false;
        }
        int[] strides = Shapes.strides(((VectorType) op.source().type()).shape());
        strides[strides.length - 1] = 2;
        Rows source = new Rows(rewriter, op.source());
        rewriter.replace(op.operation(), List.of(source.view(half, 0, strides), source.view(half, 1, strides)));
        return true;
    }

    static @Nullable Value fromElements(FromElementsOp op, Builder builder) {
        VectorType type = (VectorType) op.dest().type();
        int length = Shapes.rowLength(type);
        return type.rank() < 2
                ? null
                : Rows.build(builder, type, row -> new VectorBuilder(builder)
                        .fromElements(Rows.rowType(type), op.elements().subList(row * length, (row + 1) * length)));
    }

    static boolean toElements(ToElementsOp op, Rewriter rewriter) {
        Rows source = new Rows(rewriter, op.source());
        for (Value element : op.elements()) {
            if (!element.isUnused()) {
                rewriter.replaceUses(element, source.element(element.index()));
            }
        }
        rewriter.erase(op.operation());
        return true;
    }
}
