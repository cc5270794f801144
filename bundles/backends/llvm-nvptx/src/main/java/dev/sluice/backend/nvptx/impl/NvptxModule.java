package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.DialectExport;
import dev.sluice.plugin.PluginModule;

/** Contributes {@code compile-nvptx} and the export of the nvvm dialect. */
public final class NvptxModule extends PluginModule {
    @Override
    protected void contribute() {
        contribute(DialectExport.class, new NvvmExport());
        pass(CompileNvptx.DEFINITION);
    }
}
