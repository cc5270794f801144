package dev.sluice.ir.definition;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.builtin.impl.BuiltinDialect;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The dialects, operations, types and attributes that one context knows, each loaded when it is first named. */
public final class Definitions {
    private final Context context;
    private final DialectProvider provider;
    private final Map<String, LoadedDialect> dialects = new ConcurrentHashMap<>();
    private final Map<String, OpKind> registered = new ConcurrentHashMap<>();
    private final Map<String, OpKind> unregistered = new ConcurrentHashMap<>();
    private final Map<String, ParametricDefinition> types = new ConcurrentHashMap<>();
    private final Map<String, ParametricDefinition> attributes = new ConcurrentHashMap<>();
    private final AtomicInteger nextId = new AtomicInteger();

    public Definitions(Context context, DialectProvider provider) {
        this.context = context;
        this.provider = provider;
    }

    public DialectProvider provider() {
        return provider;
    }

    /** The names of all dialects that could be loaded, sorted. */
    public Set<String> dialectNames() {
        Set<String> names = new TreeSet<>(provider.names());
        names.add("builtin");
        return names;
    }

    public @Nullable LoadedDialect findDialect(String name) {
        LoadedDialect loaded = dialects.get(name);
        if (loaded != null) {
            return loaded;
        }
        Dialect dialect = name.equals("builtin") ? new BuiltinDialect() : provider.find(name);
        return dialect == null ? null : keepFirst(dialects, name, new LoadedDialect(context, dialect));
    }

    /** The registered kind of a full name, if there is one. */
    public @Nullable OpKind findOp(String name) {
        OpKind kind = registered.get(name);
        if (kind != null) {
            return kind;
        }
        int dot = name.indexOf('.');
        LoadedDialect dialect = dot < 0 ? null : findDialect(name.substring(0, dot));
        OpDefinition definition = dialect == null ? null : dialect.decodeOp(name.substring(dot + 1));
        return definition == null
                ? null
                : keepFirst(registered, name, new OpKind(context, name, nextId.getAndIncrement(), definition));
    }

    /** The registered kind of a full name, which must exist. */
    public OpKind op(String name) {
        OpKind kind = findOp(name);
        if (kind == null) {
            throw notInstalled("operation", name);
        }
        return kind;
    }

    /** The end of a message that names the operation nearest to an unknown one, or nothing. */
    public String suggestOp(String name) {
        int dot = name.indexOf('.');
        String dialectName = Suggestions.nearest(dot < 0 ? name : name.substring(0, dot), dialectNames());
        LoadedDialect dialect = dialectName == null ? null : findDialect(dialectName);
        return dialect == null ? "" : Suggestions.didYouMean(name, dialect.opNames());
    }

    /** The kind for a name that has no definition. */
    public OpKind unregisteredOp(String name) {
        OpKind kind = unregistered.get(name);
        return kind != null
                ? kind
                : keepFirst(unregistered, name, new OpKind(context, name, nextId.getAndIncrement(), null));
    }

    /** The definition of a type such as {@code dialect.name}, which must exist. */
    public ParametricDefinition type(String name) {
        return requireParametric(types, "type", name);
    }

    /** The definition of an attribute such as {@code dialect.name}, which must exist. */
    public ParametricDefinition attribute(String name) {
        return requireParametric(attributes, "attribute", name);
    }

    private ParametricDefinition requireParametric(Map<String, ParametricDefinition> known, String what, String name) {
        ParametricDefinition definition = known.get(name);
        if (definition != null) {
            return definition;
        }
        int dot = name.indexOf('.');
        LoadedDialect dialect = dot < 0 ? null : findDialect(name.substring(0, dot));
        definition = dialect == null ? null : dialect.findParametric(what, name.substring(dot + 1));
        if (definition == null) {
            throw notInstalled(what, name);
        }
        return keepFirst(known, name, definition);
    }

    private static IllegalArgumentException notInstalled(String what, String name) {
        return new IllegalArgumentException("no installed dialect defines the " + what + " '" + name + "'");
    }

    // Decoding may load other definitions, so it runs outside any lock, and the loser of a race is dropped.
    static <T> T keepFirst(Map<String, T> map, String key, T value) {
        T first = map.putIfAbsent(key, value);
        return first != null ? first : value;
    }
}
