package dev.sluice.pass.vectortollvm;

import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.vector.BitcastOp;
import dev.sluice.dialect.vector.BroadcastOp;
import dev.sluice.dialect.vector.DeinterleaveOp;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.FromElementsOp;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.LoadOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.ReductionOp;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.ShuffleOp;
import dev.sluice.dialect.vector.StoreOp;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Operation;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.vectorrewrites.VectorToRows;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.rewrite.FrozenPatterns;
import dev.sluice.transform.rewrite.GreedyDriver;
import dev.sluice.transform.rewrite.PatternSet;

/** Contributes the lowering of vector to llvm, and {@code convert-vector-to-llvm}. */
public final class VectorToLlvmModule extends PluginModule {
    private static final Lowering LOWERING = Lowering.named("vector-to-llvm")
            .takes("vector")
            .gives("llvm")
            .rules(rules -> rules.types(LlvmTypeRules.INSTANCE).add("vector.*", VectorToLlvmModule::lower));

    @Override
    protected void contribute() {
        contribute(Lowering.class, LOWERING);
        pass(PassDefinition.named("convert-vector-to-llvm")
                .summary("Unrolls vector operations into those on single rows, and lowers these to llvm")
                .options(ReductionLowering.REASSOCIATE.option(), VectorToRows.NARROW_MASK_INDICES.option())
                .create((options, extensions) -> inSteps(Settings.NONE
                        .with(ReductionLowering.REASSOCIATE, options)
                        .with(VectorToRows.NARROW_MASK_INDICES, options))));
    }

    private static Pass inSteps(Settings settings) {
        LoweringPass unroll = LoweringPass.of(VectorToRows.LOWERING).with(settings);
        LoweringPass lower = LoweringPass.of(LOWERING).with(settings);
        FrozenPatterns onlyFolds = new PatternSet().freeze();
        return run -> {
            boolean changed = unroll.apply(run);
            changed |= GreedyDriver.DEFAULT.run(run.op(), onlyFolds).changed();
            changed |= lower.apply(run);
            run.changedIf(changed);
        };
    }

    private static boolean lower(Operation op, Conversion conversion) {
        Shapes.requireFixed(op);
        if (op.block().region().owner().is(VectorOps.MASK)
                || (ExtractOp.is(op) && Shapes.wrapsElement(ExtractOp.cast(op)))) {
            return conversion.decline(ElementLowering.NEEDS_UNROLLING);
        }
        return switch (op.name()) {
            case VectorOps.EXTRACT -> ElementLowering.extract(ExtractOp.cast(op), conversion);
            case VectorOps.INSERT -> ElementLowering.insert(InsertOp.cast(op), conversion);
            case VectorOps.SHUFFLE -> ShuffleLowering.shuffle(ShuffleOp.cast(op), conversion);
            default -> hasOnlyRows(op) ? lowerRow(op, conversion) : conversion.decline(ElementLowering.NEEDS_UNROLLING);
        };
    }

    private static boolean hasOnlyRows(Operation op) {
        for (int i = 0; i < op.operandCount(); i++) {
            if (Shapes.rank(op.operand(i).type()) > 1) {
                return false;
            }
        }
        return op.resultCount() == 0 || Shapes.rank(op.result().type()) < 2;
    }

    private static boolean lowerRow(Operation op, Conversion conversion) {
        return switch (op.name()) {
            case VectorOps.FMA -> Elementwise.become(op, conversion, LlvmOps.INTR_FMULADD);
            case VectorOps.BITCAST -> ElementLowering.bitcast(BitcastOp.cast(op), conversion);
            case VectorOps.BROADCAST -> ElementLowering.broadcast(BroadcastOp.cast(op), conversion);
            case VectorOps.FROM_ELEMENTS -> ElementLowering.fromElements(FromElementsOp.cast(op), conversion);
            case VectorOps.DEINTERLEAVE -> ShuffleLowering.deinterleave(DeinterleaveOp.cast(op), conversion);
            case VectorOps.REDUCTION -> ReductionLowering.lower(ReductionOp.cast(op), conversion);
            case VectorOps.LOAD -> AccessLowering.load(LoadOp.cast(op), conversion);
            case VectorOps.STORE -> AccessLowering.store(StoreOp.cast(op), conversion);
            case VectorOps.MASKEDLOAD, VectorOps.EXPANDLOAD ->
                AccessLowering.maskedRead(MaskedReadOp.cast(op), conversion);
            case VectorOps.MASKEDSTORE, VectorOps.COMPRESSSTORE ->
                AccessLowering.maskedWrite(MaskedWriteOp.cast(op), conversion);
            case VectorOps.GATHER -> AccessLowering.gather(GatherOp.cast(op), conversion);
            case VectorOps.SCATTER -> AccessLowering.scatter(ScatterOp.cast(op), conversion);
            default -> conversion.decline(ElementLowering.NEEDS_UNROLLING);
        };
    }
}
