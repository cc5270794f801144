package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.nvgpu.DeviceAsyncCopyOp;
import dev.sluice.dialect.nvgpu.DeviceAsyncWaitOp;
import dev.sluice.dialect.nvgpu.LdMatrixOp;
import dev.sluice.dialect.nvgpu.MBarrierArriveExpectTxOp;
import dev.sluice.dialect.nvgpu.MBarrierArriveNoCompleteOp;
import dev.sluice.dialect.nvgpu.MBarrierArriveOp;
import dev.sluice.dialect.nvgpu.MBarrierGetOp;
import dev.sluice.dialect.nvgpu.MBarrierInitOp;
import dev.sluice.dialect.nvgpu.MBarrierTestWaitOp;
import dev.sluice.dialect.nvgpu.MBarrierTryWaitParityOp;
import dev.sluice.dialect.nvgpu.MmaSparseSyncOp;
import dev.sluice.dialect.nvgpu.MmaSyncOp;
import dev.sluice.dialect.nvgpu.NvgpuOps;
import dev.sluice.dialect.nvgpu.TmaAsyncLoadOp;
import dev.sluice.dialect.nvgpu.TmaAsyncStoreOp;
import dev.sluice.dialect.nvgpu.TmaCreateDescriptorOp;
import dev.sluice.dialect.nvgpu.TmaFenceOp;
import dev.sluice.dialect.nvgpu.TmaPrefetchOp;
import dev.sluice.dialect.nvgpu.WarpgroupGenerateDescriptorOp;
import dev.sluice.dialect.nvgpu.WarpgroupMmaOp;
import dev.sluice.dialect.nvgpu.WarpgroupMmaStoreOp;
import dev.sluice.ir.Operation;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.gpucommon.GpuAddressSpaces;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.pass.PassDefinition;

/** Contributes the lowering of the nvgpu dialect, and the pass that upstream names for it. */
public final class NvgpuToNvvmModule extends PluginModule {
    private static final Lowering LOWERING = Lowering.named("nvgpu-to-nvvm")
            .takes("nvgpu")
            .gives("arith", "llvm", "memref", "nvvm")
            .target("nvvm")
            .rules(rules -> rules.types(LlvmTypeRules.INSTANCE)
                    .types(NvgpuTypeRules.INSTANCE)
                    .add("nvgpu.*", NvgpuToNvvmModule::lower));

    @Override
    protected void contribute() {
        contribute(Lowering.class, LOWERING);
        pass(PassDefinition.named("convert-nvgpu-to-nvvm")
                .summary("Lowers nvgpu to nvvm and llvm, and converts the types that scf's loops and branches carry")
                .create((options, extensions) -> LoweringPass.of(LOWERING, CarriedTypes.LOWERING)
                        .with(Settings.NONE
                                .with(DeviceSettings.AS_UPSTREAM, true)
                                .with(LlvmSettings.ADDRESS_SPACES, GpuAddressSpaces.DEFAULT))));
    }

    private static boolean lower(Operation op, Conversion conversion) {
        return switch (op.name()) {
            case NvgpuOps.RCP -> Reciprocals.lower(op, conversion);
            case NvgpuOps.LDMATRIX -> WarpMatrices.load(LdMatrixOp.cast(op), conversion);
            case NvgpuOps.MMA_SYNC -> WarpMatrices.multiply(MmaSyncOp.cast(op), conversion);
            case NvgpuOps.MMA_SP_SYNC -> SparseProducts.multiply(MmaSparseSyncOp.cast(op), conversion);
            case NvgpuOps.DEVICE_ASYNC_COPY -> AsyncCopies.copy(DeviceAsyncCopyOp.cast(op), conversion);
            case NvgpuOps.DEVICE_ASYNC_CREATE_GROUP -> AsyncCopies.commit(op, conversion);
            case NvgpuOps.DEVICE_ASYNC_WAIT -> AsyncCopies.await(DeviceAsyncWaitOp.cast(op), conversion);
            case NvgpuOps.MBARRIER_CREATE -> Barriers.create(op, conversion);
            case NvgpuOps.MBARRIER_GET -> Barriers.get(MBarrierGetOp.cast(op), conversion);
            case NvgpuOps.MBARRIER_INIT -> Barriers.init(MBarrierInitOp.cast(op), conversion);
            case NvgpuOps.MBARRIER_ARRIVE -> Barriers.arrive(MBarrierArriveOp.cast(op), conversion);
            case NvgpuOps.MBARRIER_ARRIVE_NOCOMPLETE ->
                Barriers.arriveEarly(MBarrierArriveNoCompleteOp.cast(op), conversion);
            case NvgpuOps.MBARRIER_ARRIVE_EXPECT_TX ->
                Barriers.arriveExpecting(MBarrierArriveExpectTxOp.cast(op), conversion);
            case NvgpuOps.MBARRIER_TEST_WAIT -> Barriers.test(MBarrierTestWaitOp.cast(op), conversion);
            case NvgpuOps.MBARRIER_TRY_WAIT_PARITY -> Barriers.await(MBarrierTryWaitParityOp.cast(op), conversion);
            case NvgpuOps.TMA_CREATE_DESCRIPTOR -> TensorMaps.create(TmaCreateDescriptorOp.cast(op), conversion);
            case NvgpuOps.TMA_FENCE_DESCRIPTOR -> TensorCopies.fence(TmaFenceOp.cast(op), conversion);
            case NvgpuOps.TMA_PREFETCH_DESCRIPTOR -> TensorCopies.prefetch(TmaPrefetchOp.cast(op), conversion);
            case NvgpuOps.TMA_ASYNC_LOAD -> TensorCopies.load(TmaAsyncLoadOp.cast(op), conversion);
            case NvgpuOps.TMA_ASYNC_STORE -> TensorCopies.store(TmaAsyncStoreOp.cast(op), conversion);
            case NvgpuOps.WARPGROUP_GENERATE_DESCRIPTOR ->
                MatrixDescriptors.generate(WarpgroupGenerateDescriptorOp.cast(op), conversion);
            case NvgpuOps.WARPGROUP_MMA -> WarpgroupProducts.multiply(WarpgroupMmaOp.cast(op), conversion);
            case NvgpuOps.WARPGROUP_MMA_INIT_ACCUMULATOR -> Accumulators.zero(op, conversion);
            case NvgpuOps.WARPGROUP_MMA_STORE -> Accumulators.store(WarpgroupMmaStoreOp.cast(op), conversion);
            default -> false;
        };
    }
}
