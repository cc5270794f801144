package dev.sluice.host.bundle;

import dev.sluice.host.support.HostErrors;
import dev.sluice.host.support.Scratch;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipInputStream;

/** Finds the bundles at the places that a user named. A place is a jar, a folder of jars, or an unpacked bundle. */
public final class BundleFinder {
    private final Scratch scratch;
    private final Set<Path> seen = new HashSet<>();
    private final List<BundleFile> found = new ArrayList<>();

    public BundleFinder(Scratch scratch) {
        this.scratch = scratch;
    }

    /** Adds bundles that stay as they are while the host runs. */
    public void addInstalled(Path place) {
        for (Path bundle : newBundlesAt(place)) {
            found.add(BundleFile.read(bundle, bundle));
        }
    }

    /** Adds bundles that may be damaged or rebuilt at any time, by way of checked copies. */
    public void addPlugins(Path place) {
        for (Path bundle : newBundlesAt(place)) {
            found.add(Files.isDirectory(bundle) ? BundleFile.read(bundle, bundle) : readCopy(bundle));
        }
    }

    public List<BundleFile> found() {
        return List.copyOf(found);
    }

    private List<Path> newBundlesAt(Path place) {
        List<Path> bundles = new ArrayList<>();
        for (Path bundle : bundlesAt(place)) {
            if (seen.add(bundle.toAbsolutePath().normalize())) {
                bundles.add(bundle);
            }
        }
        return bundles;
    }

    public static List<Path> bundlesAt(Path place) {
        String[] names = place.toFile().list();
        if (names == null || Files.exists(place.resolve(JarFile.MANIFEST_NAME))) {
            return List.of(place);
        }
        Arrays.sort(names);
        List<Path> jars = new ArrayList<>();
        for (String name : names) {
            if (name.endsWith(".jar")) {
                jars.add(place.resolve(name));
            }
        }
        return jars;
    }

    private BundleFile readCopy(Path jar) {
        try {
            Path copy = scratch.newFile(".jar");
            try {
                Files.copy(jar, copy);
                checkEntries(copy);
                return BundleFile.read(jar, copy);
            } catch (IOException | DiagnosticException refused) {
                Files.deleteIfExists(copy);
                throw refused;
            }
        } catch (IOException e) {
            throw HostErrors.cannot("read the bundle", jar, e);
        }
    }

    // Felix installs a damaged jar without complaint. Only this kind of stream checks each entry's CRC.
    private static void checkEntries(Path jar) throws IOException {
        try (ZipInputStream entries = new ZipInputStream(new BufferedInputStream(Files.newInputStream(jar)))) {
            while (entries.getNextEntry() != null) {
                entries.closeEntry();
            }
        }
    }
}
