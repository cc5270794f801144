package dev.sluice.dialect.arith.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the {@code arith} dialect. */
public final class ArithModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new ArithDialect());
    }
}
