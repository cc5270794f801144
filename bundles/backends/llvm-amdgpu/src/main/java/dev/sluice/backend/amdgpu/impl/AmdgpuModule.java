package dev.sluice.backend.amdgpu.impl;

import dev.sluice.backend.llvm.DialectExport;
import dev.sluice.plugin.PluginModule;

/** Contributes {@code compile-amdgpu} and the export of the rocdl dialect. */
public final class AmdgpuModule extends PluginModule {
    @Override
    protected void contribute() {
        contribute(DialectExport.class, new RocdlExport());
        pass(CompileAmdgpu.DEFINITION);
    }
}
