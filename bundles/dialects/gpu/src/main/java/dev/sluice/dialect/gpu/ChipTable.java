package dev.sluice.dialect.gpu;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One vendor's chips by name, and what a user is told about a name that is not among them. */
public final class ChipTable<C> {
    private final String vendor;
    private final String dialect;
    private final Map<String, C> byName = new LinkedHashMap<>();

    /** Each chip's {@code toString} is its name. */
    public ChipTable(String vendor, String dialect, List<C> chips) {
        this.vendor = vendor;
        this.dialect = dialect;
        for (C chip : chips) {
            byName.put(chip.toString(), chip);
        }
    }

    public List<C> all() {
        return List.copyOf(byName.values());
    }

    public @Nullable C find(String name) {
        return byName.get(name);
    }

    /** Throws an {@link IllegalArgumentException} that suggests the nearest name, if there is no such chip. */
    public C named(String name) {
        C chip = find(name);
        if (chip == null) {
            String suggestion = Suggestions.didYouMean(name, byName.keySet());
            throw new IllegalArgumentException("'" + name + "' is no " + vendor + " chip"
                    + (suggestion.isEmpty() ? "; the chips are " + String.join(", ", byName.keySet()) : suggestion));
        }
        return chip;
    }

    /** The chip of the module that is or holds {@code op}. It is an error there if that has none, or an unknown one. */
    public C of(Operation op) {
        DialectAttr target = Targets.current(op, dialect);
        if (target == null) {
            throw op.error(
                    "needs a #" + dialect + ".target on its gpu.module; run " + dialect + "-attach-target first");
        }
        try {
            return named(Targets.chip(target));
        } catch (IllegalArgumentException unknown) {
            throw op.error("cannot be compiled: " + unknown.getMessage());
        }
    }
}
