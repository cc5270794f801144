package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.Targets;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.convert.SettingsScope;

/** A module's last target states the vendor and the chip for every lowering within it. */
final class ModuleSettings implements SettingsScope {
    @Override
    public Settings settings(Operation module) {
        DialectAttr target = Targets.current(module);
        if (target == null) {
            return Settings.NONE;
        }
        return Settings.NONE
                .with(Setting.TARGET, target.definition().dialectName())
                .with(Setting.CHIP, Targets.chip(target));
    }
}
