package dev.sluice.dialect.affine.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes the affine dialect. */
public final class AffineModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new AffineDialect());
    }
}
