package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.vector.CreateMaskOp;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.ReductionOp;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassOption;

/** Spells out, element by element, what would otherwise need a vector intrinsic. GPUs have no such instructions. */
final class VectorToScalars {
    // Spelt out before LLVM optimises, each element's address is computed outside the loops and holds a register.
    static final Setting<Boolean> MASKED_INTRINSICS = Setting.of(PassOption.bool(
            "masked-intrinsics", false, "Leaves masked loads and stores of one row for LLVM to take apart"));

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
            .settings(MASKED_INTRINSICS)
            .rules(rules -> rules.add("vector.*", new Rewrite(VectorToScalars::rewrite)));

    private VectorToScalars() {}

    private static boolean rewrite(Operation op, Conversion conversion) {
        if (conversion.settings().get(MASKED_INTRINSICS) && isMaskedRow(op)) {
            return false;
        }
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

    private static boolean isMaskedRow(Operation op) {
        if (op.is(VectorOps.MASKEDLOAD)) {
            MaskedReadOp load = MaskedReadOp.cast(op);
            return isRow(load.base(), load.mask());
        }
        if (op.is(VectorOps.MASKEDSTORE)) {
            MaskedWriteOp store = MaskedWriteOp.cast(op);
            return isRow(store.base(), store.mask());
        }
        return false;
    }

    private static boolean isRow(Value buffer, Value mask) {
        return Shapes.rank(mask.type()) == 1 && Place.holdsRows((MemRefType) buffer.type());
    }
}
