package dev.sluice.dialect.math.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the {@code math} dialect. */
public final class MathModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new MathDialect());
    }
}
