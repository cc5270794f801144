package dev.sluice.backend.ptx.impl;

import dev.sluice.plugin.PluginModule;

/** Contributes {@code emit-ptx}. */
public final class PtxModule extends PluginModule {
    @Override
    protected void contribute() {
        pass(EmitPtx.DEFINITION);
    }
}
