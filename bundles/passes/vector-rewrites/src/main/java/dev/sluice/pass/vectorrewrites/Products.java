package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.vector.Combining;
import dev.sluice.dialect.vector.CombiningKind;
import dev.sluice.dialect.vector.ContractOp;
import dev.sluice.dialect.vector.OuterProductOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unrolls outer products and contractions into multiplications of whole rows. */
final class Products {
    private Products() {}

    static Value outer(OuterProductOp op, Builder builder) {
        Reductions.requireSignless(op, op.lhs());
        VectorType type = (VectorType) op.result().type();
        Value acc = op.acc();
        if (type.rank() == 1) {
            return accumulate(builder, op.kind(), op.lhs(), new VectorBuilder(builder).broadcast(type, op.rhs()), acc);
        }
        Rows lhs = new Rows(builder, op.lhs());
        Rows sums = acc == null ? null : new Rows(builder, acc);
        return Rows.build(
                builder,
                type,
                row -> accumulate(
                        builder,
                        op.kind(),
                        lhs.run(row, 0, Shapes.rowLength(type)),
                        op.rhs(),
                        sums == null ? null : sums.row(row)));
    }

    private static Value accumulate(Builder builder, CombiningKind kind, Value lhs, Value rhs, @Nullable Value acc) {
        if (acc != null && kind == CombiningKind.ADD && acc.type().elementOrSelf() instanceof FloatType) {
            return new VectorBuilder(builder).fma(lhs, rhs, acc);
        }
        Value product = Combining.combine(builder, CombiningKind.MUL, lhs, rhs);
        return acc == null ? product : Combining.combine(builder, kind, product, acc);
    }

    /** The reductions run in row-major order, with the accumulator first. The mask has a bit for each product. */
    static Value contract(ContractOp op, @Nullable Value mask, Builder builder) {
        Reductions.requireSignless(op, op.acc());
        List<AffineMap> maps = op.indexingMaps();
        long[] sizes = new long[op.iteratorTypes().size()];
        int[] lhsStrides = loopStrides(op.lhs(), maps.get(0), sizes);
        int[] rhsStrides = loopStrides(op.rhs(), maps.get(1), sizes);
        Rows lhs = new Rows(builder, widen(op, builder, op.lhs()));
        Rows rhs = new Rows(builder, widen(op, builder, op.rhs()));
        Rows bits = mask == null ? null : new Rows(builder, mask);
        int[] bitStrides = Shapes.strides(sizes);

        // One loop runs along the rows: the last of the accumulator, or for a scalar the last of the first factor.
        AffineMap kept = maps.get(2);
        AffineMap rowMap = kept.resultCount() > 0 ? kept : maps.get(0);
        int rowLoop = rowMap.result(rowMap.resultCount() - 1).position();
        int length = (int) sizes[rowLoop];
        long[] steps = sizes.clone();
        steps[rowLoop] = 1;
        for (AffineExpr loop : kept.results()) {
            steps[loop.position()] = 1;
        }

        if (!(op.acc().type() instanceof VectorType type)) {
            Value sum = op.acc();
            for (int step = 0; step < Shapes.count(steps); step++) {
                long[] loops = Shapes.unflatten(steps, step);
                Value product = Combining.combine(
                        builder,
                        CombiningKind.MUL,
                        runOf(lhs, lhsStrides, loops, rowLoop, length),
                        runOf(rhs, rhsStrides, loops, rowLoop, length));
                if (bits != null) {
                    product = Reductions.keeping(
                            builder, op.kind(), runOf(bits, bitStrides, loops, rowLoop, length), product);
                }
                sum = Reductions.ofRow(builder, op.kind(), product, sum);
            }
            return sum;
        }
        Rows acc = new Rows(builder, op.acc());
        return Rows.build(builder, type, row -> {
            long[] position = Shapes.unflatten(Shapes.outer(type), row);
            Value sum = acc.row(row);
            for (int step = 0; step < Shapes.count(steps); step++) {
                long[] loops = Shapes.unflatten(steps, step);
                for (int dim = 0; dim < position.length; dim++) {
                    loops[kept.result(dim).position()] = position[dim];
                }
                Value next = accumulate(
                        builder,
                        op.kind(),
                        runOf(lhs, lhsStrides, loops, rowLoop, length),
                        runOf(rhs, rhsStrides, loops, rowLoop, length),
                        sum);
                sum = bits == null
                        ? next
                        : new ArithBuilder(builder).select(runOf(bits, bitStrides, loops, rowLoop, length), next, sum);
            }
            return sum;
        });
    }

    private static Value runOf(Rows factor, int[] strides, long[] loops, int rowLoop, int length) {
        return factor.run(Rows.dot(loops, strides), strides[rowLoop], length);
    }

    /** How far each loop moves within a factor. Also notes the sizes of the loops that do. */
    private static int[] loopStrides(Value factor, AffineMap map, long[] sizes) {
        long[] shape = ((VectorType) factor.type()).shape();
        int[] own = Shapes.strides(shape);
        int[] strides = new int[sizes.length];
        for (int dim = 0; dim < shape.length; dim++) {
            strides[map.result(dim).position()] = own[dim];
            sizes[map.result(dim).position()] = shape[dim];
        }
        return strides;
    }

    private static Value widen(ContractOp op, Builder builder, Value factor) {
        Type from = factor.type().elementOrSelf();
        Type to = op.acc().type().elementOrSelf();
        if (from == to) {
            return factor;
        }
        if (from.getClass() != to.getClass() || from.width() >= to.width()) {
            throw op.error("cannot be lowered: " + from + " does not widen to " + to + "; cast the factors first");
        }
        ArithBuilder arith = new ArithBuilder(builder);
        Type wide = factor.type().withElement(to);
        return to instanceof FloatType ? arith.extf(wide, factor) : arith.extsi(wide, factor);
    }
}
