package dev.sluice.host.bundle;

import dev.sluice.host.support.HostErrors;
import dev.sluice.host.support.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.felix.framework.Felix;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The embedded Felix. Thread-safe.
 *
 * <p>A bundle is never updated in place. Each revision is installed beside the others, and stays for as long as some
 * generation that uses it can be reached: from the host, from a run, or from IR that an application holds.
 */
public final class Container implements AutoCloseable {
    private final Scratch scratch;
    private final Map<Bundle, Revision> installed = new ConcurrentHashMap<>();
    private final Map<Revision, Integer> users = new HashMap<>();
    private final Reaper reaper = new Reaper();
    private @Nullable Felix felix;
    private boolean closed;

    /** @param scratch holds Felix's cache, and is closed with the container */
    public Container(Scratch scratch) {
        this.scratch = scratch;
    }

    /** Starts Felix on another thread, since that takes longer than reading the manifests, the descriptor and the input. */
    public void startInBackground() {
        new Thread(this::startQuietly, "sluice-start").start();
    }

    private synchronized void startQuietly() {
        try {
            if (!closed) {
                felix();
            }
        } catch (BundleException | RuntimeException e) {
            log().debug("Felix did not start; the first run to need it will try again, and report why", e);
        }
    }

    // Not a constant, so that Felix need not wait for SLF4J to find its provider.
    private static Logger log() {
        return LoggerFactory.getLogger(Container.class);
    }

    /** The list in which a generation's revisions are recorded, so that they are given back once it is unreachable. */
    List<Revision> leaseFor(Generation generation) {
        List<Revision> lease = new ArrayList<>();
        reaper.onceUnreachable(generation, () -> giveBack(lease));
        return lease;
    }

    /** The revision of a bundle that is wired to the given ones, installed now unless it already is. */
    synchronized Revision install(BundleFile file, List<Revision> dependencies, List<Revision> lease) {
        log().debug("Using {}", file);
        Revision revision = findOrInstall(file, dependencies);
        users.put(revision, users.getOrDefault(revision, 0) + 1);
        lease.add(revision);
        return revision;
    }

    private Revision findOrInstall(BundleFile file, List<Revision> dependencies) {
        for (Revision revision : installed.values()) {
            if (revision.file() == file && revision.dependencies().equals(dependencies)) {
                return revision;
            }
        }
        try {
            BundleContext system = felix().getBundleContext();
            // Felix rewrites this file for each bundle, and ext4 flushes a file that is rewritten to the disk at once.
            system.getDataFile("bundle.id").delete();
            Bundle bundle = system.installBundle(freeLocation(file, system));
            Revision revision = new Revision(file, dependencies, bundle);
            installed.put(bundle, revision);
            return revision;
        } catch (BundleException e) {
            throw HostErrors.error("cannot install the bundle " + file + ": " + e.getMessage());
        }
    }

    // Felix knows a bundle by its location, so each further revision of one file needs another spelling of its path.
    private static String freeLocation(BundleFile file, BundleContext system) {
        Path path = file.contents().toAbsolutePath();
        for (int spelling = 0; ; spelling++) {
            String detour = spelling == 0
                    ? ""
                    : Integer.toBinaryString(spelling).replace("0", "./").replace("1", ".//");
            String location = "reference:file:"
                    + (path.getParent() + File.separator + detour + path.getFileName()).replace("%", "%25");
            if (system.getBundle(location) == null) {
                return location;
            }
        }
    }

    /** Deletes the private copy of a jar once no catalogue or revision has it. */
    public void deleteCopyOnceUnused(BundleFile file) {
        if (!file.contents().equals(file.origin())) {
            reaper.onceUnreachable(file, file.contents().toFile()::delete);
        }
    }

    /** Uninstalls the revisions that nothing can use any more. */
    public void retireUnused() {
        reaper.reap();
    }

    // Importers go first. Felix frees an uninstalled bundle at once only if none is wired to it.
    private synchronized void giveBack(List<Revision> lease) {
        for (int i = lease.size() - 1; i >= 0 && !closed; i--) {
            Revision revision = lease.get(i);
            if (users.merge(revision, -1, Integer::sum) == 0) {
                users.remove(revision);
                installed.remove(revision.bundle());
                try {
                    revision.bundle().uninstall();
                } catch (BundleException e) {
                    log().warn("Felix could not uninstall {}", revision.file(), e);
                }
            }
        }
    }

    private Felix felix() throws BundleException {
        if (closed) {
            throw new IllegalStateException("the host is closed");
        }
        if (felix == null) {
            Felix started = new Felix(configuration());
            started.init();
            started.getBundleContext().registerService(ResolverHookFactory.class, new WiringHook(installed), null);
            felix = started;
        }
        return felix;
    }

    private Map<String, String> configuration() {
        Map<String, String> settings = new HashMap<>();
        try {
            settings.put(
                    Constants.FRAMEWORK_STORAGE,
                    scratch.folder().resolve("felix").toString());
        } catch (IOException e) {
            throw HostErrors.cannot("make a folder in", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
        settings.put(Constants.FRAMEWORK_SYSTEMPACKAGES, SharedPackages.header());
        settings.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
        // Reflection's generated accessors are defined in a child of the bundle's loader, and need their superclass.
        settings.put(Constants.FRAMEWORK_BOOTDELEGATION, "jdk.internal.reflect,javax.*,org.w3c.*,org.xml.*");
        settings.put("felix.bootdelegation.implicit", "false");
        settings.put("felix.cache.locking", "false");
        settings.put("felix.log.level", "0");
        settings.put("felix.resolver.parallelism", "1");
        settings.put("felix.service.urlhandlers", "false");
        return settings;
    }

    /** The bundles that are installed now. */
    public List<BundleFile> installed() {
        return installed.values().stream().map(Revision::file).toList();
    }

    /** The installed bundle that holds a class, if any does. */
    public @Nullable BundleFile ownerOf(String className) {
        for (Revision revision : installed.values()) {
            if (revision.bundle().getEntry(className.replace('.', '/') + ".class") != null) {
                return revision.file();
            }
        }
        return null;
    }

    @Override
    public synchronized void close() {
        closed = true;
        installed.clear();
        users.clear();
        try (scratch) {
            if (felix != null) {
                felix.stop();
                felix.waitForStop(0);
            }
        } catch (BundleException e) {
            log().warn("Felix did not stop cleanly", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        felix = null;
    }
}
