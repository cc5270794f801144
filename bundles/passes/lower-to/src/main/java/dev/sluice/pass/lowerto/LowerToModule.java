package dev.sluice.pass.lowerto;

import dev.sluice.plugin.PluginModule;

/** Contributes {@code lower-to}. */
public final class LowerToModule extends PluginModule {
    @Override
    protected void contribute() {
        pass(LowerTo.DEFINITION);
    }
}
