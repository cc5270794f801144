package dev.sluice.host.descriptor;

import dev.sluice.ir.diagnostic.Suggestions;
import java.util.Collection;

/** The end of a message about a wrong name. */
final class Hints {
    private Hints() {}

    /** The nearest valid name if one is near, and otherwise all of them. */
    static String choices(String given, Collection<String> valid) {
        String nearest = Suggestions.didYouMean(given, valid);
        if (!nearest.isEmpty()) {
            return nearest;
        }
        return valid.isEmpty() ? "; there are none" : "; expected one of " + String.join(", ", valid);
    }
}
