package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.vector.CombiningKind;
import dev.sluice.dialect.vector.ContractOp;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.MaskOp;
import dev.sluice.dialect.vector.MultiReductionOp;
import dev.sluice.dialect.vector.OuterProductOp;
import dev.sluice.dialect.vector.ReductionOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.TransferReadOp;
import dev.sluice.dialect.vector.TransferWriteOp;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces {@code vector.mask} with its operation, which gets the mask as an operand or by way of a select. */
final class MaskedOps {
    private MaskedOps() {}

    static boolean lower(Operation whole, Conversion conversion) {
        MaskOp op = MaskOp.cast(whole);
        Operation end = op.maskRegion().entry().terminator();
        Operation masked = end.previous();
        List<Value> results = new ArrayList<>(end.operands());
        Value passthru = op.passthru();
        if (passthru != null
                && passthru.type().withElement(conversion.types().i1())
                        != op.mask().type()) {
            return conversion.decline("a passthru must have the shape of the mask");
        }
        if (masked != null) {
            Shapes.requireFixed(masked);
            Value computed = applyMask(masked, op.mask(), conversion);
            if (computed == null) {
                conversion.moveBefore(masked, whole);
                conversion.before(whole);
            } else {
                results.set(0, computed);
            }
        }
        if (passthru != null) {
            results.set(0, new ArithBuilder(conversion).select(op.mask(), results.get(0), passthru));
        }
        conversion.replace(whole, results);
        return true;
    }

    /** Gives the masked result, or null after changing the operation so that it gives that. */
    private static @Nullable Value applyMask(Operation op, Value mask, Conversion conversion) {
        switch (op.name()) {
            case VectorOps.CONTRACT -> {
                return Products.contract(ContractOp.cast(op), mask, conversion);
            }
            case VectorOps.OUTERPRODUCT -> {
                OuterProductOp outer = OuterProductOp.cast(op);
                Value all = Products.outer(outer, conversion);
                Value acc = outer.acc();
                return acc == null ? all : new ArithBuilder(conversion).select(mask, all, acc);
            }
            case VectorOps.REDUCTION, VectorOps.MULTI_REDUCTION -> {
                CombiningKind kind = ReductionOp.is(op)
                        ? ReductionOp.cast(op).kind()
                        : MultiReductionOp.cast(op).kind();
                Reductions.requireSignless(MaskOp.cast(op.block().region().owner()), op.operand(0));
                conversion.setOperand(op, 0, Reductions.keeping(conversion, kind, mask, op.operand(0)));
                if (ReductionOp.is(op) && kind != CombiningKind.ADD && kind != CombiningKind.MUL) {
                    // The neutral element is a NaN or an infinity, which the flags may rule out.
                    ReductionOp.cast(op).setFastmath(FastMathFlags.NONE);
                }
            }
            case VectorOps.GATHER -> narrowMask(op, GatherOp.MASK_GROUP, mask, conversion);
            case VectorOps.TRANSFER_READ -> narrowMask(op, TransferReadOp.MASK_GROUP, mask, conversion);
            default -> narrowMask(op, TransferWriteOp.MASK_GROUP, mask, conversion);
        }
        return null;
    }

    private static void narrowMask(Operation op, int group, Value mask, Rewriter rewriter) {
        List<Value> own = op.operandGroup(group);
        rewriter.setOperandGroup(
                op, group, List.of(own.isEmpty() ? mask : new ArithBuilder(rewriter).andi(own.get(0), mask)));
    }
}
