package dev.sluice.transform.extension;

import java.util.List;
import java.util.Map;

/** An extension as its bundle's manifest describes it. */
public interface Offer<T extends Extension> {
    String name();

    Map<String, List<String>> tags();

    /** The name of the bundle that contributes it. */
    String bundle();

    /** The extension itself. The first call installs its bundle; any thread may call. */
    T get();

    /** The values of one tag, or none. */
    default List<String> tag(String key) {
        return tags().getOrDefault(key, List.of());
    }
}
