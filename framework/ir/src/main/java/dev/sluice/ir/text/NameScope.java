package dev.sluice.ir.text;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The counters and names that one region has used. In the custom form a region goes on from where the whole region
 * around it ended, so that siblings repeat each other's names.
 */
final class NameScope {
    private final @Nullable NameScope outer;
    private @Nullable Set<String> names;
    private int nextSuffix;
    int nextValue;
    int nextArgument;

    NameScope(int nextValue, int nextArgument) {
        this.outer = null;
        this.nextValue = nextValue;
        this.nextArgument = nextArgument;
    }

    NameScope(NameScope outer) {
        this.outer = outer.names != null ? outer : outer.outer;
        this.nextValue = outer.nextValue;
        this.nextArgument = outer.nextArgument;
        this.nextSuffix = outer.nextSuffix;
    }

    /**
     * The scope of each region in the generic form, by its entry block. There no number is used twice: a region comes
     * before those within it, and later siblings come before earlier ones.
     */
    static Map<Block, NameScope> forGenericForm(Operation root) {
        Map<Block, NameScope> scopes = new HashMap<>();
        int values = root.resultCount() > 0 ? 1 : 0;
        int arguments = 0;
        List<Region> pending = new ArrayList<>(root.regions());
        while (!pending.isEmpty()) {
            Region region = pending.remove(pending.size() - 1);
            for (Block block = region.first(); block != null; block = block.next()) {
                if (block.isEntry()) {
                    scopes.put(block, new NameScope(values, arguments));
                    arguments += block.argumentCount();
                } else {
                    values += block.argumentCount();
                }
                for (Operation op = block.first(); op != null; op = op.next()) {
                    values += op.resultCount() > 0 ? 1 : 0;
                    for (int i = 0; i < op.regionCount(); i++) {
                        pending.add(op.region(i));
                    }
                }
            }
        }
        return scopes;
    }

    /** Takes a name, with a suffix if this or an enclosing region has it already. */
    String claim(String wanted) {
        String name = wanted;
        while (!tryClaim(name)) {
            name = wanted + '_' + nextSuffix++;
        }
        return name;
    }

    private boolean tryClaim(String name) {
        for (NameScope scope = outer; scope != null; scope = scope.outer) {
            if (scope.names != null && scope.names.contains(name)) {
                return false;
            }
        }
        if (names == null) {
            names = new HashSet<>();
        }
        return names.add(name);
    }
}
