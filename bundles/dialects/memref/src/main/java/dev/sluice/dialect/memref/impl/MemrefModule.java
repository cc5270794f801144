package dev.sluice.dialect.memref.impl;

/** Contributes the memref dialect. */
public final class MemrefModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new MemrefDialect());
    }
}
