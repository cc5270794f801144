package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.vector.CreateMaskOp;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.ReductionOp;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Operation;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;

/** Spells out, element by element, what would otherwise need a vector intrinsic. GPUs have no such instructions. */
final class VectorToScalars {
    static final Lowering LOWERING = Lowering.named("vector-to-scalars")
            .takesOps(
                    VectorOps.MASKEDLOAD,
                    VectorOps.MASKEDSTORE,
                    VectorOps.EXPANDLOAD,
                    VectorOps.COMPRESSSTORE,
                    VectorOps.GATHER,
                    VectorOps.SCATTER,
                    VectorOps.REDUCTION,
                    VectorOps.CREATE_MASK)
            .gives("vector", "arith", "memref", "scf", "ub")
            .rules(rules -> rules.add("vector.*", new Rewrite(VectorToScalars::rewrite)));

    private VectorToScalars() {}

    private static boolean rewrite(Operation op, Conversion conversion) {
        return switch (op.name()) {
            case VectorOps.MASKEDLOAD, VectorOps.EXPANDLOAD ->
                ScalarAccesses.maskedRead(MaskedReadOp.cast(op), conversion);
            case VectorOps.MASKEDSTORE, VectorOps.COMPRESSSTORE ->
                ScalarAccesses.maskedWrite(MaskedWriteOp.cast(op), conversion);
            case VectorOps.GATHER -> ScalarAccesses.gather(GatherOp.cast(op), conversion);
            case VectorOps.SCATTER -> ScalarAccesses.scatter(ScatterOp.cast(op), conversion);
            case VectorOps.REDUCTION -> {
                conversion.replace(op, Reductions.byElements(ReductionOp.cast(op), conversion));
                yield true;
            }
            case VectorOps.CREATE_MASK -> {
                conversion.replace(op, MaskValues.byElements(CreateMaskOp.cast(op), conversion));
                yield true;
            }
            default -> false;
        };
    }
}
