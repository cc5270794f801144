package dev.sluice.transform.extension;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the bundles of a run contribute. Thread-safe. */
public interface Extensions {
    /** The offers for an extension point, sorted by name. Installs nothing. */
    <T extends Extension> List<Offer<T>> offers(Class<T> point);

    default <T extends Extension> @Nullable Offer<T> find(Class<T> point, String name) {
        for (Offer<T> offer : offers(point)) {
            if (offer.name().equals(name)) {
                return offer;
            }
        }
        return null;
    }

    default <T extends Extension> List<String> names(Class<T> point) {
        List<String> names = new ArrayList<>();
        for (Offer<T> offer : offers(point)) {
            names.add(offer.name());
        }
        return names;
    }

    /** Extensions that are already loaded, each offered for every point of which it is an instance. */
    static Extensions of(Extension... extensions) {
        return new LoadedExtensions(List.of(extensions));
    }
}
