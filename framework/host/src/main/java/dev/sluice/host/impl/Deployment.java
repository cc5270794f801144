package dev.sluice.host.impl;

import dev.sluice.host.Swap;
import dev.sluice.host.bundle.BundleFile;
import dev.sluice.host.bundle.BundleFinder;
import dev.sluice.host.bundle.Catalogue;
import dev.sluice.host.bundle.Container;
import dev.sluice.host.support.FileStamp;
import dev.sluice.host.support.HostErrors;
import dev.sluice.host.support.Scratch;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.transform.extension.Extensions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The bundles that a host serves, and the changing of them. A change makes a whole new catalogue, proves it, and then
 * switches to it at once. Runs never wait for that, and those in flight go on with the old one.
 */
final class Deployment {
    private final Container container;
    private final Scratch scratch;
    private final List<Path> pluginPlaces;
    private volatile Served served;
    // The plugin files as they were when last looked at, whether or not they were accepted.
    private Map<Path, FileStamp> lastSeen;
    private Map<Path, FileStamp> lastAccepted;

    /** The plans are kept here, and not in their pipelines, so that an idle pipeline does not hold on to old bundles. */
    private record Served(Catalogue catalogue, Map<Object, Plan> plans) {
        Served(Catalogue catalogue) {
            this(catalogue, new WeakHashMap<>());
        }
    }

    Deployment(Container container, Scratch scratch, List<Path> stockPlaces, List<Path> pluginPlaces, Extensions own) {
        this.container = container;
        this.scratch = scratch;
        this.pluginPlaces = List.copyOf(pluginPlaces);
        lastSeen = stamps();
        lastAccepted = lastSeen;
        BundleFinder finder = new BundleFinder(scratch);
        stockPlaces.forEach(finder::addInstalled);
        pluginPlaces.forEach(finder::addPlugins);
        served = new Served(new Catalogue(finder.found(), own, container));
    }

    Catalogue catalogue() {
        return served.catalogue();
    }

    /** A plan for the present bundles, made on first use, and kept while the key can be reached. */
    Plan plan(Object key, Function<Catalogue, Plan> planner) {
        Served now = served;
        synchronized (now.plans()) {
            return now.plans().computeIfAbsent(key, unused -> planner.apply(now.catalogue()));
        }
    }

    synchronized Swap install(List<Path> places) {
        return change(read(places), List.of());
    }

    synchronized Swap replace(List<Path> places) {
        List<BundleFile> incoming = read(places);
        List<BundleFile> outgoing = new ArrayList<>();
        incoming.forEach(file -> outgoing.addAll(named(file.name())));
        return change(incoming, outgoing);
    }

    synchronized Swap remove(String name, @Nullable String version) {
        List<BundleFile> outgoing = new ArrayList<>(named(name));
        outgoing.removeIf(file -> version != null && !file.hasVersion(version));
        if (outgoing.isEmpty()) {
            List<String> names =
                    catalogue().files().stream().map(BundleFile::name).toList();
            throw HostErrors.error(
                    names.contains(name)
                            ? "there is no version " + version + " of '" + name + "'; there is " + named(name)
                            : "no bundle is named '" + name + "'" + Suggestions.didYouMean(name, names));
        }
        return change(List.of(), outgoing);
    }

    synchronized Swap reloadPlugins() {
        container.retireUnused();
        Map<Path, FileStamp> now = stamps();
        if (now.equals(lastSeen)) {
            return new Swap(List.of(), List.of(), List.of(), List.of());
        }
        lastSeen = now;
        Predicate<Path> changed = path -> !Objects.equals(now.get(path), lastAccepted.get(path));
        List<BundleFile> outgoing = catalogue().files().stream()
                .filter(file -> changed.test(file.origin()))
                .toList();
        Swap swap = change(read(now.keySet().stream().filter(changed).toList()), outgoing);
        lastAccepted = now;
        return swap;
    }

    private Map<Path, FileStamp> stamps() {
        Map<Path, FileStamp> stamps = new LinkedHashMap<>();
        for (Path place : pluginPlaces) {
            BundleFinder.bundlesAt(place).forEach(bundle -> stamps.put(bundle, FileStamp.of(bundle)));
        }
        return stamps;
    }

    private List<BundleFile> named(String name) {
        return catalogue().files().stream()
                .filter(file -> file.name().equals(name))
                .toList();
    }

    private List<BundleFile> read(List<Path> places) {
        BundleFinder finder = new BundleFinder(scratch);
        try {
            places.forEach(finder::addPlugins);
        } finally {
            finder.found().forEach(container::deleteCopyOnceUnused);
        }
        return finder.found();
    }

    private Swap change(List<BundleFile> incoming, List<BundleFile> outgoing) {
        container.retireUnused();
        Catalogue old = catalogue();
        List<BundleFile> files = new ArrayList<>(old.files());
        files.removeAll(outgoing);
        files.addAll(incoming);
        Catalogue next = old.with(files);
        List<BundleFile> reloaded = next.prove(incoming, old);
        served = new Served(next);
        return new Swap(
                labels(incoming, file -> !hasNamesake(outgoing, file)),
                labels(incoming, file -> hasNamesake(outgoing, file)),
                labels(outgoing, file -> !hasNamesake(incoming, file)),
                labels(reloaded, file -> true));
    }

    private static boolean hasNamesake(List<BundleFile> files, BundleFile file) {
        return files.stream().anyMatch(other -> other.name().equals(file.name()));
    }

    private static List<String> labels(List<BundleFile> files, Predicate<BundleFile> wanted) {
        return files.stream()
                .filter(wanted)
                .map(file -> file.name() + " " + file.version())
                .sorted()
                .toList();
    }
}
