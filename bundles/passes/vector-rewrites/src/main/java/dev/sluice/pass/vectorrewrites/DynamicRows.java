package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** Rows are separate values, so a row that is chosen at run time has to be selected from all of them. */
final class DynamicRows {
    private DynamicRows() {}

    static boolean extract(ExtractOp op, Rewriter rewriter) {
        long[] position = op.staticPosition();
        if (Shapes.wrapsElement(op)) {
            VectorBuilder vectors = new VectorBuilder(rewriter);
            Value element = vectors.extract(op.source(), op.dynamicPosition(), position);
            rewriter.replace(
                    op.operation(), vectors.broadcast((VectorType) op.result().type(), element));
            return true;
        }
        int dim = firstDynamicRowIndex(op.sourceType(), position);
        if (dim < 0) {
            return false;
        }
        Value result =
                new VectorBuilder(rewriter).extract(op.source(), rest(op.dynamicPosition()), at(position, dim, 0));
        for (int i = 1; i < op.sourceType().dim(dim); i++) {
            Value part =
                    new VectorBuilder(rewriter).extract(op.source(), rest(op.dynamicPosition()), at(position, dim, i));
            result = choose(rewriter, op.dynamicPosition().get(0), i, part, result);
        }
        rewriter.replace(op.operation(), result);
        return true;
    }

    static boolean insert(InsertOp op, Rewriter rewriter) {
        VectorType type = (VectorType) op.dest().type();
        long[] position = op.staticPosition();
        int dim = firstDynamicRowIndex(type, position);
        if (dim < 0) {
            return false;
        }
        VectorBuilder vectors = new VectorBuilder(rewriter);
        List<Value> rest = rest(op.dynamicPosition());
        Value result = op.dest();
        for (int i = 0; i < type.dim(dim); i++) {
            Value old = vectors.extract(op.dest(), rest, at(position, dim, i));
            Value part = choose(rewriter, op.dynamicPosition().get(0), i, op.valueToStore(), old);
            result = vectors.insert(part, result, rest, at(position, dim, i));
        }
        rewriter.replace(op.operation(), result);
        return true;
    }

    private static int firstDynamicRowIndex(VectorType type, long[] position) {
        for (int dim = 0; dim < Math.min(position.length, type.rank() - 1); dim++) {
            if (position[dim] == ShapedType.DYNAMIC) {
                return dim;
            }
        }
        return -1;
    }

    private static List<Value> rest(List<Value> indices) {
        return indices.subList(1, indices.size());
    }

    private static long[] at(long[] position, int dim, int index) {
        long[] fixed = position.clone();
        fixed[dim] = index;
        return fixed;
    }

    private static Value choose(Builder builder, Value index, int wanted, Value ifEqual, Value otherwise) {
        ArithBuilder arith = new ArithBuilder(builder);
        return arith.select(
                arith.cmpi(index, ArithConstants.index(builder, wanted), CmpIPredicate.EQ), ifEqual, otherwise);
    }
}
