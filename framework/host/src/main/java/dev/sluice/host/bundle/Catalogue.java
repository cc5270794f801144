package dev.sluice.host.bundle;

import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.extension.Extensions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every bundle that a host may use. It never changes: other bundles make another catalogue. */
public final class Catalogue {
    private final List<BundleFile> files;
    private final Extensions own;
    private final Container container;
    private @Nullable Generation unpinned;

    /** The {@code own} extensions are the passes of the application, which are in no bundle. */
    public Catalogue(List<BundleFile> files, Extensions own, Container container) {
        this.own = own;
        this.files = List.copyOf(files);
        this.container = container;
    }

    /** A catalogue of the same host with other bundles. */
    public Catalogue with(List<BundleFile> others) {
        return new Catalogue(others, own, container);
    }

    public List<BundleFile> files() {
        return files;
    }

    /**
     * The bundles that a run with these pins uses.
     *
     * @throws DiagnosticException if a pin matches nothing, or if two bundles provide one name and no pin chooses
     */
    public synchronized Generation select(List<Pin> pins) {
        if (!pins.isEmpty()) {
            return choose(pins);
        }
        if (unpinned == null) {
            unpinned = choose(pins);
        }
        return unpinned;
    }

    /**
     * Fails unless this can take over from {@code old}, to which {@code incoming} are new. Returns the bundles in use that
     * had to be loaded afresh.
     */
    public List<BundleFile> prove(List<BundleFile> incoming, Catalogue old) {
        return preferring(incoming).prove(incoming, old.preferring(List.of()));
    }

    /** The usual generation; or where only pins could choose one, a likely choice that has the given bundles. */
    private Generation preferring(List<BundleFile> wanted) {
        try {
            return select(List.of());
        } catch (DiagnosticException needsPins) {
            Set<String> names = byName().keySet();
            List<BundleFile> chosen = new ArrayList<>();
            for (List<BundleFile> versions : byName().values()) {
                BundleFile newest = versions.size() == 1 ? versions.get(0) : newest(versions, names);
                chosen.add(
                        versions.stream().filter(wanted::contains).findFirst().orElse(newest));
            }
            return new Generation(
                    chosen, wanted.stream().map(BundleFile::name).collect(Collectors.toSet()), own, container);
        }
    }

    private Map<String, List<BundleFile>> byName() {
        Map<String, List<BundleFile>> byName = new TreeMap<>();
        for (BundleFile file : files) {
            byName.computeIfAbsent(file.name(), name -> new ArrayList<>()).add(file);
        }
        return byName;
    }

    private Generation choose(List<Pin> pins) {
        Map<String, List<BundleFile>> byName = byName();
        Set<String> pinned = new HashSet<>();
        for (Pin pin : pins) {
            byName.put(pin.name(), pin.narrow(byName));
            pinned.add(pin.name());
        }
        List<BundleFile> chosen = new ArrayList<>();
        for (List<BundleFile> versions : byName.values()) {
            chosen.add(versions.size() == 1 ? versions.get(0) : newest(versions, pinned));
        }
        return new Generation(chosen, pinned, own, container).withoutClashes();
    }

    private static BundleFile newest(List<BundleFile> versions, Set<String> pinned) {
        List<BundleFile> sorted = new ArrayList<>(versions);
        sorted.sort(Comparator.comparing(BundleFile::version).reversed());
        BundleFile first = sorted.get(0);
        BundleFile second = sorted.get(1);
        if (first.version().equals(second.version())) {
            throw HostErrors.error(
                    "two bundles have one name and version: " + first + " and " + second + "; remove one");
        }
        if (!pinned.contains(first.name())) {
            throw HostErrors.error("two bundles have one name: " + first + " and " + second
                    + "; remove one, or pin a version under 'bundles' in the descriptor");
        }
        return first;
    }
}
