package dev.sluice.dialect.func.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the func dialect. */
public final class FuncModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new FuncDialect());
    }
}
