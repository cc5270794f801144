package dev.sluice.pass.gpuoutlining.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;

/** Contributes the pass. */
public final class GpuOutliningModule extends PluginModule {
    private static final PassOption<String> DATA_LAYOUT =
            PassOption.string("data-layout-str", "", "An attribute for each new gpu.module to have as 'dlti.dl_spec'");

    @Override
    protected void contribute() {
        pass(PassDefinition.named("gpu-kernel-outlining")
                .summary("Moves the body of each gpu.launch to a kernel in a gpu.module, and launches that")
                .anchor("builtin.module")
                .options(DATA_LAYOUT)
                .create((options, extensions) -> new KernelOutlining(options.get(DATA_LAYOUT))));
    }
}
