package dev.sluice.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a bundle's manifest says.
 *
 * @param extensions the names of its extensions, under the class name of their point
 * @param installed whether some run has needed it
 */
public record BundleInfo(
        String name,
        String version,
        String description,
        Path file,
        List<String> dialects,
        Map<String, List<String>> extensions,
        boolean installed) {}
