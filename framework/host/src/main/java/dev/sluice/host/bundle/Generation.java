package dev.sluice.host.bundle;

import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.definition.Dialect;
import dev.sluice.ir.definition.DialectProvider;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.plugin.Contributions;
import dev.sluice.plugin.manifest.ModuleHeaders;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.extension.Offer;
import dev.sluice.transform.pass.PassDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.VersionRange;

/**
 * One consistent set of bundles, in which each name has one provider. A run uses one generation from start to end. What
 * it offers is fixed; only whether a bundle is installed yet changes. Thread-safe.
 */
public final class Generation implements Extensions, DialectProvider {
    private static final String DIALECT = "dialect";
    private static final String PACKAGE = "package";

    private final Container container;
    private final List<Revision> lease;
    private final List<BundleFile> files;
    private final Set<String> pinned;
    private final Extensions own;
    private final List<String> clashes = new ArrayList<>();
    private final Set<String> shared = SharedPackages.names();
    /** By kind, which is a dialect, a package or an extension point, and then by name. */
    private final Map<String, SortedMap<String, BundleFile>> providers = new HashMap<>();

    private final Map<String, List<Offer<?>>> offers = new ConcurrentHashMap<>();
    private final Map<BundleFile, Revision> revisions = new HashMap<>();

    Generation(List<BundleFile> files, Set<String> pinned, Extensions own, Container container) {
        this.container = container;
        this.lease = container.leaseFor(this);
        this.files = files;
        this.pinned = pinned;
        this.own = own;
        for (BundleFile file : files) {
            for (String dialect : file.dialects()) {
                provide(DIALECT, dialect, file);
            }
            for (Clause extension : file.extensions()) {
                provide(extension.value(ModuleHeaders.POINT, ""), extension.value(ModuleHeaders.NAME, ""), file);
            }
            for (String exported : file.exports()) {
                provide(PACKAGE, exported, file);
            }
        }
        for (String pass : own.names(PassDefinition.class)) {
            BundleFile rival = providers(PassDefinition.class.getName()).get(pass);
            if (rival != null) {
                throw HostErrors.error("both the application and the bundle " + rival + " provide the pass '" + pass
                        + "'; give the application's another name");
            }
        }
    }

    private void provide(String kind, String name, BundleFile file) {
        SortedMap<String, BundleFile> byName = providers.computeIfAbsent(kind, key -> new TreeMap<>());
        BundleFile rival = byName.get(name);
        boolean chosen = pinned.contains(file.name());
        if (rival != null && chosen == pinned.contains(rival.name())) {
            clashes.add("two bundles provide the " + noun(kind) + " '" + name + "': " + rival + " and " + file
                    + "; remove one, or name just one under 'bundles' in the descriptor");
        }
        if (rival == null || chosen) {
            byName.put(name, file);
        }
    }

    /** Returns this, unless two bundles provide one name and no pin chooses between them. */
    Generation withoutClashes() {
        if (!clashes.isEmpty()) {
            throw HostErrors.error(clashes.get(0));
        }
        return this;
    }

    /**
     * Fails unless the incoming bundles work here: their classes load, their modules give what their manifests promise,
     * and no bundle loses an import to the change. What was in use before is loaded too, and those that this loads
     * afresh are returned.
     */
    List<BundleFile> prove(List<BundleFile> incoming, Generation before) {
        for (BundleFile file : files) {
            if (incoming.contains(file) || (before.files.contains(file) && before.resolves(file))) {
                exportersFor(file);
            }
        }
        for (BundleFile file : incoming) {
            install(file).loadEveryClass();
            checkPromises(file);
        }
        List<BundleFile> reloaded = new ArrayList<>();
        before.revisionsInUse().forEach((file, old) -> {
            if (files.contains(file) && install(file) != old) {
                checkPromises(file);
                reloaded.add(file);
            }
        });
        return reloaded;
    }

    private synchronized Map<BundleFile, Revision> revisionsInUse() {
        return new HashMap<>(revisions);
    }

    private boolean resolves(BundleFile file) {
        try {
            exportersFor(file);
            return true;
        } catch (DiagnosticException brokenAlready) {
            return false;
        }
    }

    private void checkPromises(BundleFile file) {
        if (file.module() != null) {
            Contributions given = install(file).contributions();
            file.dialects().forEach(name -> promised(given.dialects().get(name), file, DIALECT, name));
            file.extensionNames()
                    .forEach((point, names) -> names.forEach(
                            name -> promised(given.extensions(point).get(name), file, point, name)));
        }
    }

    private static String noun(String kind) {
        return kind.equals(PassDefinition.class.getName()) ? "pass" : kind.substring(kind.lastIndexOf('.') + 1);
    }

    private SortedMap<String, BundleFile> providers(String kind) {
        return providers.getOrDefault(kind, Collections.emptySortedMap());
    }

    @Override
    public Collection<String> names() {
        return Collections.unmodifiableSet(providers(DIALECT).keySet());
    }

    @Override
    public @Nullable Dialect find(String name) {
        BundleFile file = providers(DIALECT).get(name);
        return file == null
                ? null
                : promised(install(file).contributions().dialects().get(name), file, DIALECT, name);
    }

    @Override
    @SuppressWarnings("unchecked") // Each list was made for its point.
    public <T extends Extension> List<Offer<T>> offers(Class<T> point) {
        return (List<Offer<T>>) (List<?>) offers.computeIfAbsent(point.getName(), name -> readOffers(point));
    }

    private <T extends Extension> List<Offer<?>> readOffers(Class<T> point) {
        List<Offer<?>> found = new ArrayList<>();
        for (Map.Entry<String, BundleFile> provider : providers(point.getName()).entrySet()) {
            found.add(new ManifestOffer<>(this, provider.getValue(), point, provider.getKey()));
        }
        if (found.addAll(own.offers(point))) {
            found.sort(Comparator.comparing(Offer::name));
        }
        return List.copyOf(found);
    }

    <T extends Extension> T load(BundleFile file, Class<T> point, String name) {
        Extension extension =
                install(file).contributions().extensions(point.getName()).get(name);
        return point.cast(promised(extension, file, point.getName(), name));
    }

    private static <T> T promised(@Nullable T contribution, BundleFile file, String kind, String name) {
        if (contribution == null) {
            throw HostErrors.error("the manifest of " + file + " promises the " + noun(kind) + " '" + name
                    + "', but its module does not contribute it; build it again");
        }
        return contribution;
    }

    private synchronized Revision install(BundleFile file) {
        return install(file, new ArrayList<>());
    }

    private Revision install(BundleFile file, List<BundleFile> importers) {
        Revision revision = revisions.get(file);
        if (revision != null) {
            return revision;
        }
        if (importers.contains(file)) {
            throw HostErrors.error("bundles import from each other in a circle: " + importers);
        }
        importers.add(file);
        List<Revision> dependencies = new ArrayList<>();
        for (BundleFile exporter : exportersFor(file)) {
            dependencies.add(install(exporter, importers));
        }
        importers.remove(file);
        revision = container.install(file, dependencies, lease);
        revisions.put(file, revision);
        return revision;
    }

    /** The bundles that one imports from. */
    private Set<BundleFile> exportersFor(BundleFile file) {
        Set<BundleFile> exporters = new LinkedHashSet<>();
        for (Clause imported : file.imports()) {
            for (String name : imported.paths()) {
                BundleFile exporter =
                        shared.contains(name) ? file : providers(PACKAGE).get(name);
                if (exporter != null) {
                    checkVersion(file, name, imported, exporter);
                    exporters.add(exporter);
                } else if (!SharedPackages.isPlatform(name)
                        && !imported.value(Constants.RESOLUTION_DIRECTIVE, "").equals(Constants.RESOLUTION_OPTIONAL)) {
                    throw HostErrors.error("bundle " + file + " imports the package " + name
                            + ", which neither the host's SharedPackages nor any bundle exports;"
                            + " pass the bundle that has it to --plugin");
                }
            }
        }
        exporters.remove(file);
        return exporters;
    }

    private static void checkVersion(BundleFile importer, String name, Clause imported, BundleFile exporter) {
        String wanted = imported.value(Constants.VERSION_ATTRIBUTE, "");
        if (exporter != importer && !wanted.isEmpty() && !new VersionRange(wanted).includes(exporter.versionOf(name))) {
            throw HostErrors.error(
                    "bundle " + importer + " needs " + name + " in " + new VersionRange(wanted) + ", but " + exporter
                            + " has version " + exporter.versionOf(name) + "; rebuild the one against the other");
        }
    }
}
