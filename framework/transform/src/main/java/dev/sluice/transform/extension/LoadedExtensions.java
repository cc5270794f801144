package dev.sluice.transform.extension;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Extensions from the class path, for tests and for programs that use no bundles. */
final class LoadedExtensions implements Extensions {
    private final List<Extension> extensions;

    private record Loaded<T extends Extension>(T get) implements Offer<T> {
        @Override
        public String name() {
            return get.name();
        }

        @Override
        public Map<String, List<String>> tags() {
            return get.tags();
        }

        @Override
        public String bundle() {
            return "class path";
        }
    }

    LoadedExtensions(List<Extension> extensions) {
        this.extensions = new ArrayList<>(extensions);
        this.extensions.sort(Comparator.comparing(Extension::name));
    }

    @Override
    public <T extends Extension> List<Offer<T>> offers(Class<T> point) {
        List<Offer<T>> offers = new ArrayList<>();
        for (Extension extension : extensions) {
            if (point.isInstance(extension)) {
                offers.add(new Loaded<>(point.cast(extension)));
            }
        }
        return offers;
    }
}
