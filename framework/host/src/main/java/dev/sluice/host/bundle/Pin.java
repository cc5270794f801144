package dev.sluice.host.bundle;

import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.List;
import java.util.Map;
import org.osgi.framework.VersionRange;

/** A descriptor's choice of a bundle, written {@code NAME} or {@code NAME RANGE}, such as {@code com.acme.x [1.2,2)}. */
public final class Pin {
    private final String name;
    private final VersionRange range;
    private final Location location;

    public Pin(String text, Location location) {
        String[] parts = text.strip().split(" ", 2);
        this.name = parts[0];
        this.location = location;
        try {
            this.range = new VersionRange(parts.length > 1 ? parts[1] : "0");
        } catch (IllegalArgumentException e) {
            throw DiagnosticException.at(
                    location, "'" + parts[1] + "' is not a version range; write one like [1.2,2), or a least version");
        }
    }

    String name() {
        return name;
    }

    /** The bundles of this name that are in range, of which there must be one at least. */
    List<BundleFile> narrow(Map<String, List<BundleFile>> byName) {
        List<BundleFile> named = byName.get(name);
        if (named == null) {
            throw DiagnosticException.at(
                    location,
                    "no bundle is named '" + name + "'; pass its jar to --plugin"
                            + Suggestions.didYouMean(name, byName.keySet()));
        }
        List<BundleFile> inRange =
                named.stream().filter(file -> range.includes(file.version())).toList();
        if (inRange.isEmpty()) {
            throw DiagnosticException.at(
                    location, "no version of '" + name + "' is in " + range + "; there is " + named);
        }
        return inRange;
    }
}
