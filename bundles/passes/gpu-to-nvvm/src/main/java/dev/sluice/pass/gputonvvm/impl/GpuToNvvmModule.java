package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.pass.gpucommon.UpstreamConversion;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.pass.PassOption;

/** Contributes the lowerings for NVIDIA's GPUs, and the passes that upstream names for them. */
public final class GpuToNvvmModule extends PluginModule {
    private static final PassOption<Boolean> ROLLBACK = PassOption.bool(
            "allow-pattern-rollback", true, "Accepted as mlir-opt has it; conversions here never need to roll back");

    @Override
    protected void contribute() {
        contribute(Lowering.class, NvidiaDevice.LOWERING);
        contribute(Lowering.class, Libdevice.LOWERING);
        pass(UpstreamConversion.named("convert-gpu-to-nvvm")
                .summary("Lowers a gpu.module to llvm and nvvm, with maths as calls to libdevice")
                .options(NvidiaDevice.HAS_REDUX.option(), ROLLBACK)
                .create((options, extensions) -> new UpstreamConversion(
                        options,
                        extensions,
                        Settings.NONE.with(NvidiaDevice.HAS_REDUX, options),
                        NvidiaDevice.LOWERING,
                        Libdevice.LOWERING)));
    }
}
