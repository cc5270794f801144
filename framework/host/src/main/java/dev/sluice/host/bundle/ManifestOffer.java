package dev.sluice.host.bundle;

import dev.sluice.plugin.manifest.ModuleHeaders;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.extension.Offer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An extension that is known from a manifest, and loaded on the first {@link #get}. */
final class ManifestOffer<T extends Extension> implements Offer<T> {
    private final Generation generation;
    private final BundleFile file;
    private final Class<T> point;
    private final String name;
    private volatile @Nullable Map<String, List<String>> tags;
    private volatile @Nullable T extension;

    ManifestOffer(Generation generation, BundleFile file, Class<T> point, String name) {
        this.generation = generation;
        this.file = file;
        this.point = point;
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String bundle() {
        return file.name();
    }

    @Override
    public Map<String, List<String>> tags() {
        Map<String, List<String>> known = tags;
        if (known == null) {
            known = readTags();
            tags = known;
        }
        return known;
    }

    private Map<String, List<String>> readTags() {
        Map<String, List<String>> read = new TreeMap<>();
        for (Clause clause : file.extensions()) {
            if (clause.value(ModuleHeaders.NAME, "").equals(name)
                    && clause.value(ModuleHeaders.POINT, "").equals(point.getName())) {
                for (String key : clause.keys()) {
                    if (key.startsWith(ModuleHeaders.TAG)) {
                        read.put(key.substring(ModuleHeaders.TAG.length()), clause.list(key));
                    }
                }
            }
        }
        return Collections.unmodifiableMap(read);
    }

    @Override
    public T get() {
        T loaded = extension;
        if (loaded == null) {
            loaded = generation.load(file, point, name);
            extension = loaded;
        }
        return loaded;
    }
}
