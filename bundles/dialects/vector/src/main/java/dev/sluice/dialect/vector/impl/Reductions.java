package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.Combining;
import dev.sluice.dialect.vector.MultiReductionOp;
import dev.sluice.dialect.vector.ReductionOp;
import dev.sluice.dialect.vector.ScanOp;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.List;

/** Checks and simplifies reductions. */
final class Reductions {
    private Reductions() {}

    static void verify(ReductionOp op) {
        TypeChecks.requireKind(op, op.kind(), op.dest().type());
    }

    static boolean combineOnlyElement(ReductionOp op, Rewriter rewriter) {
        VectorType type = (VectorType) op.vector().type();
        boolean hasSign = type.element() instanceof IntegerType integer && !integer.isSignless();
        boolean isMasked = op.operation().block().region().owner().is(VectorOps.MASK);
        if (isMasked || type.isScalable() || type.elementCount() != 1 || hasSign) {
            return false;
        }
        Value element = new VectorBuilder(rewriter).extract(op.vector(), List.of(), new long[type.rank()]);
        Value acc = op.acc();
        rewriter.replace(
                op.operation(),
                acc == null ? element : Combining.combine(rewriter, op.kind(), element, acc, op.fastmath()));
        return true;
    }

    static void verifyMulti(MultiReductionOp op) {
        VectorType source = (VectorType) op.source().type();
        boolean[] reduced = new boolean[source.rank()];
        for (long dim : op.reductionDims()) {
            if (dim < 0 || dim >= source.rank() || reduced[(int) dim]) {
                throw op.error("must reduce distinct dimensions of " + source + ", but has " + dim);
            }
            reduced[(int) dim] = true;
        }
        VectorType kept = without(source, op.reductionDims());
        Type expected = kept.rank() == 0 ? source.element() : kept;
        TypeChecks.requireType(op, "a result", op.dest(), expected);
        TypeChecks.requireKind(op, op.kind(), expected);
    }

    static void verifyScan(ScanOp op) {
        VectorType source = (VectorType) op.source().type();
        long dim = op.reductionDim();
        if (dim < 0 || dim >= source.rank()) {
            throw op.error("must scan a dimension of " + source + ", but has " + dim);
        }
        TypeChecks.requireType(op, "an initial value", op.initialValue(), without(source, new long[] {dim}));
        TypeChecks.requireKind(op, op.kind(), source);
    }

    private static VectorType without(VectorType source, long[] dims) {
        long[] sorted = dims.clone();
        Arrays.sort(sorted);
        long[] shape = new long[source.rank() - dims.length];
        boolean[] scalable = new boolean[shape.length];
        for (int dim = 0, kept = 0; dim < source.rank(); dim++) {
            if (Arrays.binarySearch(sorted, dim) < 0) {
                shape[kept] = source.dim(dim);
                scalable[kept++] = source.isScalable(dim);
            }
        }
        return VectorType.of(source.element(), shape, scalable);
    }
}
