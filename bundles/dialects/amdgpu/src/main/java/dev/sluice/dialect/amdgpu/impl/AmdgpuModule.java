package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the amdgpu dialect. */
public final class AmdgpuModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new AmdgpuDialect());
    }
}
