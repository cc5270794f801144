package dev.sluice.dialect.cf.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the cf dialect. */
public final class CfModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new CfDialect());
    }
}
