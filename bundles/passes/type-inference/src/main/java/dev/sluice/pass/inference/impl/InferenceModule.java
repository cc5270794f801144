package dev.sluice.pass.inference.impl;

import dev.sluice.dialect.infer.impl.InferDialect;
import dev.sluice.plugin.PluginModule;

/** Contributes the {@code infer} dialect and the two passes. */
public final class InferenceModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new InferDialect());
        pass(InferTypes.DEFINITION);
        pass(RefineShapes.DEFINITION);
    }
}
