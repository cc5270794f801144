package dev.sluice.dialect.vector.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the vector dialect. */
public final class VectorModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new VectorDialect());
    }
}
