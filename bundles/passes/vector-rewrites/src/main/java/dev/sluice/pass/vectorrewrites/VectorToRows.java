package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.vector.BroadcastOp;
import dev.sluice.dialect.vector.ConstantMaskOp;
import dev.sluice.dialect.vector.ContractOp;
import dev.sluice.dialect.vector.CreateMaskOp;
import dev.sluice.dialect.vector.DeinterleaveOp;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.ExtractStridedSliceOp;
import dev.sluice.dialect.vector.FromElementsOp;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.InsertStridedSliceOp;
import dev.sluice.dialect.vector.InterleaveOp;
import dev.sluice.dialect.vector.LoadOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.MultiReductionOp;
import dev.sluice.dialect.vector.OuterProductOp;
import dev.sluice.dialect.vector.ScanOp;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.ShapeCastOp;
import dev.sluice.dialect.vector.StoreOp;
import dev.sluice.dialect.vector.ToElementsOp;
import dev.sluice.dialect.vector.TransposeOp;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leaves only the vector operations that LLVM has a counterpart for, most of which work on one row. */
public final class VectorToRows {
    public static final Setting<Boolean> NARROW_MASK_INDICES = Setting.of(PassOption.bool(
            "force-32bit-vector-indices", true, "Assumes that no bound of a mask is below the least 32-bit integer"));

    public static final Lowering LOWERING = Lowering.named("vector-to-rows")
            .takes("vector")
            .gives("vector", "arith", "memref", "scf", "ub")
            .rules(rules -> rules
                    // It splits nothing, but must go before the operation that it holds.
                    .addSplitting(VectorOps.MASK, MaskedOps::lower)
                    .add("vector.*", new Rewrite(VectorToRows::rewrite)));

    private VectorToRows() {}

    private static boolean rewrite(Operation op, Conversion conversion) {
        return switch (op.name()) {
            case VectorOps.TRANSFER_READ, VectorOps.TRANSFER_WRITE -> Transfers.lower(op, conversion);
            case VectorOps.LOAD -> RowAccesses.load(LoadOp.cast(op), conversion);
            case VectorOps.STORE -> RowAccesses.store(StoreOp.cast(op), conversion);
            case VectorOps.MASKEDLOAD, VectorOps.EXPANDLOAD ->
                RowAccesses.maskedRead(MaskedReadOp.cast(op), conversion);
            case VectorOps.MASKEDSTORE, VectorOps.COMPRESSSTORE ->
                RowAccesses.maskedWrite(MaskedWriteOp.cast(op), conversion);
            case VectorOps.GATHER -> RowAccesses.gather(GatherOp.cast(op), conversion);
            case VectorOps.SCATTER -> RowAccesses.scatter(ScatterOp.cast(op), conversion);
            case VectorOps.EXTRACT -> DynamicRows.extract(ExtractOp.cast(op), conversion);
            case VectorOps.INSERT -> DynamicRows.insert(InsertOp.cast(op), conversion);
            case VectorOps.TO_ELEMENTS -> Rearrangements.toElements(ToElementsOp.cast(op), conversion);
            case VectorOps.SCAN -> Reductions.scan(ScanOp.cast(op), conversion);
            case VectorOps.DEINTERLEAVE -> Rearrangements.deinterleave(DeinterleaveOp.cast(op), conversion);
            default -> {
                Value result = newResult(op, conversion);
                if (result != null) {
                    conversion.replace(op, result);
                }
                yield result != null;
            }
        };
    }

    private static @Nullable Value newResult(Operation op, Conversion conversion) {
        return switch (op.name()) {
            case VectorOps.BROADCAST -> Rearrangements.broadcast(BroadcastOp.cast(op), conversion);
            case VectorOps.TRANSPOSE -> Rearrangements.transpose(TransposeOp.cast(op), conversion);
            case VectorOps.SHAPE_CAST -> Rearrangements.shapeCast(ShapeCastOp.cast(op), conversion);
            case VectorOps.EXTRACT_STRIDED_SLICE ->
                Rearrangements.extractSlice(ExtractStridedSliceOp.cast(op), conversion);
            case VectorOps.INSERT_STRIDED_SLICE ->
                Rearrangements.insertSlice(InsertStridedSliceOp.cast(op), conversion);
            case VectorOps.INTERLEAVE -> Rearrangements.interleave(InterleaveOp.cast(op), conversion);
            case VectorOps.FROM_ELEMENTS -> Rearrangements.fromElements(FromElementsOp.cast(op), conversion);
            case VectorOps.FMA, VectorOps.BITCAST -> rowByRow(op, conversion);
            case VectorOps.OUTERPRODUCT -> Products.outer(OuterProductOp.cast(op), conversion);
            case VectorOps.CONTRACT -> Products.contract(ContractOp.cast(op), null, conversion);
            case VectorOps.MULTI_REDUCTION -> Reductions.byRows(MultiReductionOp.cast(op), conversion);
            case VectorOps.STEP ->
                MaskValues.step(conversion, (VectorType) op.result().type());
            case VectorOps.CONSTANT_MASK -> MaskValues.constant(ConstantMaskOp.cast(op), conversion);
            case VectorOps.CREATE_MASK -> MaskValues.byRows(CreateMaskOp.cast(op), conversion);
            default -> null;
        };
    }

    /** For an operation with no attributes that treats each row of its operands alone. */
    private static @Nullable Value rowByRow(Operation op, Builder builder) {
        VectorType type = (VectorType) op.result().type();
        if (type.rank() < 2) {
            return null;
        }
        List<Rows> operands = new ArrayList<>();
        for (Value operand : op.operands()) {
            operands.add(new Rows(builder, operand));
        }
        return Rows.build(builder, type, row -> {
            List<Value> rows = new ArrayList<>();
            for (Rows operand : operands) {
                rows.add(operand.row(row));
            }
            OpDraft draft = builder.draft(op.kind());
            for (Value operand : rows) {
                draft.operand(operand);
            }
            return builder.value(draft.result(Rows.rowType(type)));
        });
    }
}
