package dev.sluice.dialect.ub.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the {@code ub} dialect. */
public final class UbModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new UbDialect());
    }
}
