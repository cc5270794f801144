package dev.sluice.ir.definition;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where a context gets its dialects from, each when it is first named. Builtin is always there. */
public interface DialectProvider {
    /** Null if there is no such dialect. May be called from any thread. */
    @Nullable
    Dialect find(String name);

    Collection<String> names();

    static DialectProvider of(Dialect... dialects) {
        Map<String, Dialect> byName = new TreeMap<>();
        for (Dialect dialect : dialects) {
            if (byName.put(dialect.name(), dialect) != null) {
                throw new IllegalArgumentException("two dialects are named '" + dialect.name() + "'");
            }
        }
        return new DialectProvider() {
            @Override
            public @Nullable Dialect find(String name) {
                return byName.get(name);
            }

            @Override
            public Collection<String> names() {
                return byName.keySet();
            }
        };
    }
}
