package dev.sluice.dialect.nvgpu.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the nvgpu dialect. */
public final class NvgpuModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new NvgpuDialect());
    }
}
