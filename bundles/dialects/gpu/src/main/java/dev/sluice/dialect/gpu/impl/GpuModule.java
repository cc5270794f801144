package dev.sluice.dialect.gpu.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the gpu dialect, and the pass that looks for mistakes in its kernels. */
public final class GpuModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new GpuDialect());
        pass(CheckKernels.DEFINITION);
    }
}
