package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.pass.gpucommon.UpstreamConversion;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Settings;

/** Contributes the lowerings for NVIDIA's GPUs, and the passes that upstream names for them. */
public final class GpuToNvvmModule extends PluginModule {
    @Override
    protected void contribute() {
        contribute(Lowering.class, NvidiaDevice.LOWERING);
        contribute(Lowering.class, Libdevice.LOWERING);
        pass(UpstreamConversion.named("convert-gpu-to-nvvm")
                .summary("Lowers a gpu.module to llvm and nvvm, with maths as calls to libdevice")
                .options(NvidiaDevice.HAS_REDUX.option())
                .create((options, extensions) -> new UpstreamConversion(
                        options,
                        extensions,
                        Settings.NONE.with(NvidiaDevice.HAS_REDUX, options),
                        NvidiaDevice.LOWERING,
                        Libdevice.LOWERING)));
    }
}
