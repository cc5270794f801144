package dev.sluice.plugin.manifest;

import dev.sluice.plugin.Contributions;
import dev.sluice.transform.extension.Extension;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The manifest headers that describe a module. */
public final class ModuleHeaders {
    /** The header that names the module's class. */
    public static final String MODULE = "Sluice-Module";

    /** The header that holds the {@link #API_VERSION} that the bundle was built against. */
    public static final String API = "Sluice-Api";

    /** Changes whenever bundles built before the change would no longer work. */
    public static final String API_VERSION = "0.1";

    /** The namespace of a capability that is a dialect, with a {@link #NAME}. */
    public static final String DIALECT = "sluice.dialect";

    /** The namespace of a capability that is an extension, with a {@link #POINT}, a {@link #NAME} and tags. */
    public static final String EXTENSION = "sluice.extension";

    public static final String NAME = "name";
    public static final String POINT = "point";

    /** Begins the name of an attribute that holds a tag, as a list of strings. */
    public static final String TAG = "tag.";

    private ModuleHeaders() {}

    /** Runs a bundle's module, if it has one, and returns the headers that say what it contributed. */
    public static Map<String, String> of(@Nullable Class<?> module) {
        if (module == null) {
            return Map.of(API, API_VERSION);
        }
        Contributions contributions = Contributions.of(module);
        List<String> capabilities = new ArrayList<>();
        for (String dialect : contributions.dialects().keySet()) {
            capabilities.add(DIALECT + attribute(NAME, dialect));
        }
        for (String point : contributions.points()) {
            for (Extension extension : contributions.extensions(point).values()) {
                capabilities.add(capability(point, extension));
            }
        }
        Map<String, String> headers = new TreeMap<>(Map.of(MODULE, module.getName(), API, API_VERSION));
        if (!capabilities.isEmpty()) {
            headers.put("Provide-Capability", String.join(",", capabilities));
        }
        return headers;
    }

    private static String capability(String point, Extension extension) {
        StringBuilder clause =
                new StringBuilder(EXTENSION + attribute(POINT, point) + attribute(NAME, extension.name()));
        new TreeMap<>(extension.tags()).forEach((key, values) -> {
            if (!key.matches("[\\w.-]+")) {
                throw new IllegalArgumentException("the tag '" + key + "' of '" + extension.name()
                        + "' may hold only letters, digits, '_', '.' and '-'");
            }
            // OSGi has no spelling for an empty list, and a missing tag reads as one.
            if (!values.isEmpty()) {
                String list = values.stream()
                        .map(value -> escape(value).replace(",", "\\,"))
                        .collect(Collectors.joining(","));
                clause.append(';')
                        .append(TAG)
                        .append(key)
                        .append(":List<String>=\"")
                        .append(list)
                        .append('"');
            }
        });
        return clause.toString();
    }

    private static String attribute(String key, String value) {
        return ";" + key + "=\"" + escape(value) + '"';
    }

    private static String escape(String value) {
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a name or tag must be one line of text, unlike '" + value + "'");
        }
        return value.replace("\\", "\\\\").replace("\"", "\\\"");
    }
}
