package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.pass.gpucommon.AxisRead;
import dev.sluice.pass.gpucommon.Device;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.pass.PassOption;
import org.jspecify.annotations.Nullable;

/** NVIDIA's hardware. */
final class NvidiaDevice extends Device {
    private static final NvidiaDevice INSTANCE = new NvidiaDevice();

    private static final int[] BLOCK_LIMITS = {1024, 1024, 64};
    private static final int[] GRID_LIMITS = {AxisRead.UNBOUNDED, 65535, 65535};

    static final Setting<Boolean> HAS_REDUX = Setting.of(PassOption.bool(
            "has-redux", false, "Reduces 32-bit integers over a warp with redux.sync; warps must be full"));

    static final Lowering LOWERING = INSTANCE.lowering("nvvm")
            .settings(Setting.INDEX_BITWIDTH, LlvmSettings.BARE_POINTERS, HAS_REDUX)
            .rules(NvidiaDevice::addTo);

    private NvidiaDevice() {}

    private static void addTo(Rules rules) {
        INSTANCE.addCommonRules(rules)
                .add(GpuOps.THREAD_ID, AxisRead.position(Kernels.Extent.BLOCK, BLOCK_LIMITS, register("tid")))
                .add(GpuOps.BLOCK_DIM, AxisRead.size(Kernels.Extent.BLOCK, BLOCK_LIMITS, register("ntid")))
                .add(GpuOps.BLOCK_ID, AxisRead.position(Kernels.Extent.GRID, GRID_LIMITS, register("ctaid")))
                .add(GpuOps.GRID_DIM, AxisRead.size(Kernels.Extent.GRID, GRID_LIMITS, register("nctaid")))
                .add(GpuOps.CLUSTER_ID, AxisRead.position(null, GRID_LIMITS, register("clusterid")))
                .add(GpuOps.CLUSTER_DIM, AxisRead.size(null, GRID_LIMITS, register("nclusterid")))
                .add(
                        GpuOps.CLUSTER_BLOCK_ID,
                        AxisRead.position(Kernels.Extent.CLUSTER, AxisRead.noLimits(), register("cluster.ctaid")))
                .add(
                        GpuOps.CLUSTER_DIM_BLOCKS,
                        AxisRead.size(Kernels.Extent.CLUSTER, AxisRead.noLimits(), register("cluster.nctaid")))
                .add(GpuOps.ROTATE, Warps::rotate)
                .add(GpuOps.SUBGROUP_BROADCAST, Warps::broadcast)
                .add(GpuOps.PRINTF, DriverCalls::printf)
                .add(GpuOps.LANE_ID, Warps::laneId)
                .add(GpuOps.SUBGROUP_SIZE, Warps::subgroupSize)
                .add(GpuOps.SHUFFLE, Warps::shuffle)
                .oneToOne(GpuOps.BARRIER, NvvmOps.BARRIER0);
        WarpMatrices.addTo(rules);
        // Otherwise an assertion is a trap, which costs the kernel no call and so no stack.
        if (rules.settings().get(DeviceSettings.AS_UPSTREAM)) {
            rules.addSplitting("cf.assert", DriverCalls::assertion);
        }
        if (rules.settings().get(HAS_REDUX)) {
            rules.add(GpuOps.SUBGROUP_REDUCE, Warps::redux);
        }
    }

    private static AxisRead.Source register(String name) {
        return AxisRead.registers("nvvm.read.ptx.sreg." + name + ".");
    }

    @Override
    public int at(Operation op, Settings settings) {
        return NvidiaChip.WARP_SIZE;
    }

    @Override
    protected void markKernel(
            Operation function, @Nullable DenseArrayAttr blockSize, @Nullable DenseArrayAttr clusterSize) {
        function.setAttribute("nvvm.kernel", UnitAttr.of(function.context()));
        if (blockSize != null) {
            function.setAttribute("nvvm.maxntid", blockSize);
        }
        if (clusterSize != null) {
            function.setAttribute("nvvm.cluster_dim", clusterSize);
        }
    }

    @Override
    protected int dynamicAlignment() {
        return 16;
    }
}
