package com.example.fixed.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;

/** Says what this bundle contributes. */
public final class FixedModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new FixedDialect());
        contribute(Lowering.class, FixedToArith.LOWERING);
        pass(FixedToArith.LOWERING.asPass("convert-fixed-to-arith", "Lowers fixed to arith"));
        pass(NarrowProducts.DEFINITION);
    }
}
