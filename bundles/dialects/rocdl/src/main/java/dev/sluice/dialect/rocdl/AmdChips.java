package dev.sluice.dialect.rocdl;

import dev.sluice.dialect.gpu.Targets;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.definition.ChipTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the verifier checks {@code requires} against, for every dialect of AMD's. */
public final class AmdChips implements ChipTable {
    @Override
    public List<String> chips() {
        return AmdChip.all().stream().map(AmdChip::name).toList();
    }

    @Override
    public boolean has(String chip, String feature) {
        return feature.equals("any") || AmdChip.named(chip).has(AmdFeature.named(feature));
    }

    @Override
    public @Nullable String chipFor(Operation op) {
        DialectAttr target = Targets.ofVendor(op, "rocdl", "AMD");
        // A chip newer than this table is an error only when it is compiled for.
        AmdChip chip = target == null ? null : AmdChip.find(Targets.chip(target));
        return chip == null ? null : chip.name();
    }

    @Override
    public long limit(String chip, String resource) {
        AmdChip known = AmdChip.find(chip);
        return known != null && resource.equals(Targets.WORKGROUP_BYTES) ? known.staticSharedBytes() : Long.MAX_VALUE;
    }
}
