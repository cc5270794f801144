package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.vector.Combining;
import dev.sluice.dialect.vector.CombiningKind;
import dev.sluice.dialect.vector.MultiReductionOp;
import dev.sluice.dialect.vector.ReductionOp;
import dev.sluice.dialect.vector.ScanOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Unrolls reductions. Each starts from its accumulator and takes the elements in row-major order. */
final class Reductions {
    private Reductions() {}

    static void requireSignless(OpView op, Value value) {
        if (value.type().elementOrSelf() instanceof IntegerType integer && !integer.isSignless()) {
            throw op.error("cannot be lowered: arithmetic needs signless integers, not " + integer);
        }
    }

    static Value ofRow(Builder builder, CombiningKind kind, Value row, Value acc) {
        return new VectorBuilder(builder).reduction(row, acc, kind, FastMathFlags.NONE);
    }

    static Value byElements(ReductionOp op, Builder builder) {
        requireSignless(op, op.vector());
        Rows source = new Rows(builder, op.vector());
        Value acc = op.acc();
        Value result = acc == null ? source.element(0) : acc;
        for (int i = acc == null ? 1 : 0; i < source.size(); i++) {
            result = Combining.combine(builder, op.kind(), result, source.element(i), op.fastmath());
        }
        return result;
    }

    static Value byRows(MultiReductionOp op, Builder builder) {
        requireSignless(op, op.source());
        VectorType type = (VectorType) op.source().type();
        Rows source = new Rows(builder, op.source());
        if (!(op.acc().type() instanceof VectorType result)) {
            Value all = op.acc();
            for (int row = 0; row < source.rowCount(); row++) {
                all = ofRow(builder, op.kind(), source.row(row), all);
            }
            return all;
        }
        long[] outer = Shapes.outer(type);
        long[] kept = outer.clone();
        long[] reduced = new long[outer.length];
        Arrays.fill(reduced, 1);
        boolean alongRows = false;
        for (long dim : op.reductionDims()) {
            if (dim == outer.length) {
                alongRows = true;
            } else {
                reduced[(int) dim] = outer[(int) dim];
                kept[(int) dim] = 1;
            }
        }
        int[] strides = Shapes.strides(outer);
        Rows acc = new Rows(builder, op.acc());
        boolean scalars = alongRows;
        IntFunction<Value> part = number -> {
            int start = Rows.dot(Shapes.unflatten(kept, number), strides);
            Value sum = scalars ? acc.element(number) : acc.row(number);
            for (int step = 0; step < Shapes.count(reduced); step++) {
                Value row = source.row(start + Rows.dot(Shapes.unflatten(reduced, step), strides));
                sum = scalars ? ofRow(builder, op.kind(), row, sum) : Combining.combine(builder, op.kind(), sum, row);
            }
            return sum;
        };
        return scalars ? Rows.buildElements(builder, result, part) : Rows.build(builder, result, part);
    }

    /** The vector where the mask is true, and elsewhere what leaves a reduction as it is. */
    static Value keeping(Builder builder, CombiningKind kind, Value mask, Value vector) {
        return new ArithBuilder(builder).select(mask, vector, Combining.neutral(builder, kind, vector.type()));
    }

    static boolean scan(ScanOp op, Rewriter rewriter) {
        requireSignless(op, op.source());
        VectorType type = (VectorType) op.source().type();
        int length = (int) type.dim((int) op.reductionDim());
        int stride = Shapes.strides(type.shape())[(int) op.reductionDim()];
        Rows source = new Rows(rewriter, op.source());
        Rows initial = new Rows(rewriter, op.initialValue());
        Value[] totals = new Value[source.size()];
        Value[] lasts = new Value[initial.size()];
        for (int line = 0; line < lasts.length; line++) {
            int at = line / stride * stride * length + line % stride;
            totals[at] = op.inclusive() ? source.element(at) : initial.element(line);
            for (int step = 1; step < length; step++, at += stride) {
                Value next = source.element(op.inclusive() ? at + stride : at);
                totals[at + stride] = Combining.combine(rewriter, op.kind(), totals[at], next);
            }
            lasts[line] = totals[at];
        }
        VectorBuilder vectors = new VectorBuilder(rewriter);
        rewriter.replace(
                op.operation(),
                List.of(
                        vectors.fromElements(type, List.of(totals)),
                        vectors.fromElements((VectorType) op.initialValue().type(), List.of(lasts))));
        return true;
    }
}
