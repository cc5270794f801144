package @package@.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;

/** Says what this bundle contributes. */
public final class BundleModule extends PluginModule {
    @Override
    protected void contribute() {
        dialect(new @Name@Dialect());
        contribute(Lowering.class, ToArith.LOWERING);
        pass(ToArith.LOWERING.asPass("convert-@name@-to-arith", "Lowers @name@ to arith"));
    }
}
