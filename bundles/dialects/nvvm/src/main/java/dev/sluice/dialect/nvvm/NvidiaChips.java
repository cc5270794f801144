package dev.sluice.dialect.nvvm;

import dev.sluice.dialect.gpu.Targets;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** NVIDIA's chips, as the {@code requires} of a dialect's operations see them. */
public final class NvidiaChips implements dev.sluice.ir.definition.ChipTable {
    @Override
    public List<String> chips() {
        return NvidiaChip.all().stream().map(NvidiaChip::name).toList();
    }

    @Override
    public boolean has(String chip, String feature) {
        return NvidiaChip.named(chip).has(feature);
    }

    @Override
    public @Nullable String chipFor(Operation op) {
        DialectAttr target = Targets.ofVendor(op, "nvvm", "NVIDIA");
        if (target == null) {
            return null;
        }
        String chip = Targets.chip(target);
        return NvvmTargetAttr.cast(target).verifyTarget() && NvidiaChip.find(chip) != null ? chip : null;
    }

    @Override
    public long limit(String chip, String resource) {
        NvidiaChip known = NvidiaChip.find(chip);
        return known != null && resource.equals(Targets.WORKGROUP_BYTES) ? known.staticSharedBytes() : Long.MAX_VALUE;
    }
}
