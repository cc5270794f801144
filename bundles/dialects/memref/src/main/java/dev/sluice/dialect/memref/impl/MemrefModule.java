package dev.sluice.dialect.memref.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the memref dialect. */
public final class MemrefModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new MemrefDialect());
    }
}
