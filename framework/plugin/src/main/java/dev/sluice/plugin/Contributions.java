package dev.sluice.plugin;

import dev.sluice.ir.definition.Dialect;
import dev.sluice.transform.extension.Extension;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What one module gave when it ran, for the host and the build. */
public final class Contributions {
    private final SortedMap<String, Dialect> dialects = new TreeMap<>();
    private final SortedMap<String, SortedMap<String, Extension>> extensions = new TreeMap<>();

    Contributions() {}

    /** Makes and runs a module. Whatever it throws is passed on. */
    public static Contributions of(Class<?> module) {
        try {
            return module.asSubclass(PluginModule.class)
                    .getConstructor()
                    .newInstance()
                    .collect();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(module.getName() + " threw " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    module.getName() + " must be public and have a public constructor without parameters", e);
        }
    }

    /** The dialects by name. */
    public SortedMap<String, Dialect> dialects() {
        return Collections.unmodifiableSortedMap(dialects);
    }

    /** The class names of the points that the module extends. */
    public Set<String> points() {
        return Collections.unmodifiableSet(extensions.keySet());
    }

    /** The extensions of a point by name. */
    public Map<String, Extension> extensions(String point) {
        SortedMap<String, Extension> byName = extensions.get(point);
        return byName == null ? Map.of() : Collections.unmodifiableMap(byName);
    }

    void add(Dialect dialect) {
        if (dialects.put(dialect.name(), dialect) != null) {
            throw new IllegalArgumentException("the dialect '" + dialect.name() + "' is contributed twice");
        }
    }

    void add(Class<?> point, Extension extension) {
        SortedMap<String, Extension> byName = extensions.get(point.getName());
        if (byName == null) {
            byName = new TreeMap<>();
            extensions.put(point.getName(), byName);
        }
        if (byName.put(extension.name(), extension) != null) {
            throw new IllegalArgumentException(
                    "the " + point.getSimpleName() + " '" + extension.name() + "' is contributed twice");
        }
    }
}
