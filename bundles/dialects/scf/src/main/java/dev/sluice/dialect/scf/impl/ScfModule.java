package dev.sluice.dialect.scf.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the scf dialect. */
public final class ScfModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new ScfDialect());
    }
}
