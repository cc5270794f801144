package dev.sluice.ir.lab.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.definition.ChipTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two chips, chosen by the attribute {@code lab.chip} of the module. */
final class LabChips implements ChipTable {
    @Override
    public List<String> chips() {
        return List.of("small", "large");
    }

    @Override
    public boolean has(String chip, String feature) {
        return feature.equals("wide") && chip.equals("large");
    }

    @Override
    public @Nullable String chipFor(Operation op) {
        Operation module = op.enclosing("builtin.module");
        return module != null && module.attribute("lab.chip") instanceof StringAttr chip ? chip.value() : null;
    }
}
