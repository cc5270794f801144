package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.amdgpu.MemorySpaces;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.MmaMatrixType;
import dev.sluice.dialect.rocdl.RocdlOps;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.pass.gpucommon.AxisRead;
import dev.sluice.pass.gpucommon.Device;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.convert.TypeConversion;
import dev.sluice.transform.convert.UnsupportedTypeException;
import org.jspecify.annotations.Nullable;

/** AMD's hardware. */
final class AmdDevice extends Device {
    private static final AmdDevice INSTANCE = new AmdDevice();

    private static final int[] BLOCK_LIMITS = {1024, 1024, 1024};
    private static final int[] GRID_LIMITS = AxisRead.noLimits();

    private static final String NO_MATRICES = "AMD's chips have no !gpu.mma_matrix; use amdgpu.mfma or amdgpu.wmma";
    private static final TypeConversion MATRIX_TYPES = (type, types) -> {
        if (MmaMatrixType.is(type)) {
            throw new UnsupportedTypeException(type, NO_MATRICES);
        }
        return null;
    };

    static final Lowering LOWERING = INSTANCE.lowering("rocdl")
            .settings(Setting.INDEX_BITWIDTH, LlvmSettings.BARE_POINTERS, Printing.RUNTIME)
            .rules(AmdDevice::addTo);

    private AmdDevice() {}

    private static void addTo(Rules rules) {
        // These operations become calls to AMD's device library.
        boolean usesLibrary = rules.settings().get(DeviceSettings.AS_UPSTREAM);
        AxisRead.Source blockSize = usesLibrary ? AxisRead.registers("rocdl.workgroup.dim.") : LaunchSizes::blockSize;
        AxisRead.Source gridSize = usesLibrary ? AxisRead.registers("rocdl.grid.dim.") : LaunchSizes::gridSize;
        INSTANCE.addCommonRules(rules)
                .types(MATRIX_TYPES)
                .add(
                        GpuOps.THREAD_ID,
                        AxisRead.position(Kernels.Extent.BLOCK, BLOCK_LIMITS, AxisRead.registers("rocdl.workitem.id.")))
                .add(GpuOps.BLOCK_DIM, AxisRead.size(Kernels.Extent.BLOCK, BLOCK_LIMITS, blockSize))
                .add(
                        GpuOps.BLOCK_ID,
                        AxisRead.position(Kernels.Extent.GRID, GRID_LIMITS, AxisRead.registers("rocdl.workgroup.id."))
                                .signed())
                .add(GpuOps.GRID_DIM, AxisRead.size(Kernels.Extent.GRID, GRID_LIMITS, gridSize))
                .add(
                        GpuOps.CLUSTER_ID,
                        Clusters.checked(AxisRead.position(null, GRID_LIMITS, AxisRead.registers("rocdl.cluster.id."))))
                .add(GpuOps.CLUSTER_DIM, Clusters.checked(AxisRead.size(null, GRID_LIMITS, Clusters::count)))
                .add(
                        GpuOps.CLUSTER_BLOCK_ID,
                        Clusters.checked(AxisRead.position(Kernels.Extent.CLUSTER, GRID_LIMITS, Clusters::workgroupId)))
                .add(
                        GpuOps.CLUSTER_DIM_BLOCKS,
                        Clusters.checked(AxisRead.size(Kernels.Extent.CLUSTER, GRID_LIMITS, Clusters::size)))
                .add(GpuOps.ROTATE, Wavefronts::rotate)
                .add(GpuOps.SUBGROUP_BROADCAST, Wavefronts::broadcast)
                .add(GpuOps.PRINTF, Printing::printf)
                .add(MATRIX_OPS, (op, conversion) -> conversion.decline(NO_MATRICES))
                .add(GpuOps.LANE_ID, Wavefronts::laneId)
                .add(GpuOps.SUBGROUP_SIZE, Wavefronts::subgroupSize)
                .add(GpuOps.SHUFFLE, Wavefronts::shuffle)
                .oneToOne(GpuOps.BARRIER, RocdlOps.BARRIER);
    }

    @Override
    public int numberOf(Attribute memorySpace) {
        return MemorySpaces.numberOf(memorySpace);
    }

    @Override
    public int stack() {
        return MemorySpaces.PRIVATE;
    }

    @Override
    public boolean hasHeap() {
        return false;
    }

    @Override
    public int at(Operation op, Settings settings) {
        return Wavefronts.size(op, settings);
    }

    @Override
    protected void markKernel(
            Operation function, @Nullable DenseArrayAttr blockSize, @Nullable DenseArrayAttr clusterSize) {
        Context context = function.context();
        function.setAttribute("rocdl.kernel", UnitAttr.of(context));
        if (blockSize != null) {
            long threads = blockSize.getLong(0) * blockSize.getLong(1) * blockSize.getLong(2);
            function.setAttribute("rocdl.reqd_work_group_size", blockSize);
            function.setAttribute("rocdl.flat_work_group_size", StringAttr.of(context, threads + "," + threads));
        }
    }
}
