package dev.sluice.dialect.gpu.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the gpu dialect. */
public final class GpuModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new GpuDialect());
    }
}
