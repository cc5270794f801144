package dev.sluice.dialect.gpu;

import dev.sluice.ir.Operation;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;

/** How many lanes a subgroup has. A vendor's lowering provides this to the rewrites that serve every vendor. */
public interface SubgroupSize {
    /** Where no vendor provides it, the size is 0. */
    Setting<SubgroupSize> SETTING = Setting.of("subgroup-size", (op, settings) -> 0);

    /** The size for the module around {@code op}, a power of two; or 0 if that is not known. */
    int at(Operation op, Settings settings);

    static int of(Operation op, Settings settings) {
        return settings.get(SETTING).at(op, settings);
    }
}
