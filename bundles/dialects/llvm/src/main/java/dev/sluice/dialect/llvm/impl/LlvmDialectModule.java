package dev.sluice.dialect.llvm.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the llvm dialect. */
public final class LlvmDialectModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new LlvmDialect());
    }
}
