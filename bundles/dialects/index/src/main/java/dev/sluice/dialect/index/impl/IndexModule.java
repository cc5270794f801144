package dev.sluice.dialect.index.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the {@code index} dialect. */
public final class IndexModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new IndexDialect());
    }
}
