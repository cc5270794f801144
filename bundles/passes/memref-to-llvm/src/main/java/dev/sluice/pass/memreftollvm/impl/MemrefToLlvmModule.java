package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.AssumeAlignmentOp;
import dev.sluice.dialect.memref.AtomicRmwOp;
import dev.sluice.dialect.memref.CopyOp;
import dev.sluice.dialect.memref.DeallocOp;
import dev.sluice.dialect.memref.DimOp;
import dev.sluice.dialect.memref.GetGlobalOp;
import dev.sluice.dialect.memref.GlobalOp;
import dev.sluice.dialect.memref.LoadOp;
import dev.sluice.dialect.memref.MemRefCastOp;
import dev.sluice.dialect.memref.MemRefReshapeOp;
import dev.sluice.dialect.memref.MemorySpaceCastOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.PrefetchOp;
import dev.sluice.dialect.memref.RankOp;
import dev.sluice.dialect.memref.ReinterpretCastOp;
import dev.sluice.dialect.memref.StoreOp;
import dev.sluice.dialect.memref.TransposeOp;
import dev.sluice.dialect.memref.ViewOp;
import dev.sluice.ir.Operation;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;

/** Contributes the lowerings of memref to llvm, and their pass. */
public final class MemrefToLlvmModule extends PluginModule {
    @Override
    protected void contribute() {
        Lowering general = Lowering.named("memref-to-llvm")
                .takes("memref")
                .gives("llvm")
                .settings(Setting.INDEX_BITWIDTH, Heap.USE_ALIGNED_ALLOC, Heap.USE_GENERIC_FUNCTIONS)
                .rules(rules -> rules.types(LlvmTypeRules.INSTANCE)
                        .addSplitting(MemrefOps.GENERIC_ATOMIC_RMW, Atomics::lowerGeneric)
                        .addSplitting(MemrefOps.ALLOCA_SCOPE, Stack::inlineScope)
                        .add("memref.*", MemrefToLlvmModule::lower));
        contribute(Lowering.class, general);
        pass(general.asPass(
                "finalize-memref-to-llvm", "Lowers memref to llvm, once its subviews and reshapes are expanded"));
        contribute(
                Lowering.class,
                Lowering.named("memref-storage-to-llvm")
                        .takesOps(DeviceStorage.OPS.toArray(new String[0]))
                        .gives("llvm")
                        .notInGenericPasses()
                        .rules(rules ->
                                rules.types(LlvmTypeRules.INSTANCE).add(DeviceStorage.OPS, new DeviceStorage())));
    }

    private static boolean lower(Operation op, Conversion conversion) {
        return switch (op.name()) {
            case MemrefOps.LOAD -> Accesses.load(LoadOp.cast(op), conversion);
            case MemrefOps.STORE -> Accesses.store(StoreOp.cast(op), conversion);
            case MemrefOps.PREFETCH -> Accesses.prefetch(PrefetchOp.cast(op), conversion);
            case MemrefOps.COPY -> Accesses.copy(CopyOp.cast(op), conversion);
            case MemrefOps.ASSUME_ALIGNMENT -> Accesses.assumeAlignment(AssumeAlignmentOp.cast(op), conversion);
            case MemrefOps.ATOMIC_RMW -> Atomics.lower(AtomicRmwOp.cast(op), conversion);
            case MemrefOps.ALLOCA -> Stack.alloca(AllocationOp.cast(op), conversion);
            case MemrefOps.ALLOC -> Heap.alloc(AllocationOp.cast(op), conversion);
            case MemrefOps.DEALLOC -> Heap.dealloc(DeallocOp.cast(op), conversion);
            case MemrefOps.GLOBAL -> Globals.global(GlobalOp.cast(op), conversion);
            case MemrefOps.GET_GLOBAL -> Globals.getGlobal(GetGlobalOp.cast(op), conversion);
            case MemrefOps.DIM -> Queries.dim(DimOp.cast(op), conversion);
            case MemrefOps.RANK -> Queries.rank(RankOp.cast(op), conversion);
            case MemrefOps.EXTRACT_ALIGNED_POINTER_AS_INDEX -> Queries.pointer(op, conversion);
            case MemrefOps.EXTRACT_STRIDED_METADATA -> Queries.metadata(op, conversion);
            case MemrefOps.CAST -> Views.cast(MemRefCastOp.cast(op), conversion);
            case MemrefOps.MEMORY_SPACE_CAST -> Views.spaceCast(MemorySpaceCastOp.cast(op), conversion);
            case MemrefOps.REINTERPRET_CAST -> Views.reinterpret(ReinterpretCastOp.cast(op), conversion);
            case MemrefOps.RESHAPE -> Views.reshape(MemRefReshapeOp.cast(op), conversion);
            case MemrefOps.VIEW -> Views.view(ViewOp.cast(op), conversion);
            case MemrefOps.TRANSPOSE -> Views.transpose(TransposeOp.cast(op), conversion);
            case MemrefOps.SUBVIEW, MemrefOps.COLLAPSE_SHAPE, MemrefOps.EXPAND_SHAPE ->
                conversion.decline("expand-strided-metadata must run first");
            default -> false;
        };
    }
}
