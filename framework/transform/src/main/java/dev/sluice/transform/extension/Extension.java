package dev.sluice.transform.extension;

import java.util.List;
import java.util.Map;

/** Anything that a bundle contributes to an extension point. The point is a class, such as {@code PassDefinition}. */
public interface Extension {
    /** Unique within its extension point. */
    String name();

    /** Facts that go into the bundle's manifest, so that a run can choose among extensions without loading them. */
    default Map<String, List<String>> tags() {
        return Map.of();
    }
}
