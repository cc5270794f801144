package dev.sluice.host.spi;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** One host's own copy of the implementation, the stock bundles and the stock descriptors, in a temporary folder. */
final class UnpackedHost {
    private final Path folder;
    private final PrivateLoader loader;

    UnpackedHost(URL archive, ClassLoader application) {
        try {
            folder = Files.createTempDirectory("sluice-host-");
        } catch (IOException e) {
            throw new UncheckedIOException("Sluice cannot make a folder in java.io.tmpdir", e);
        }
        try {
            loader = new PrivateLoader(unpack(archive, folder), application);
        } catch (IOException e) {
            delete(folder.toFile());
            throw new UncheckedIOException("Sluice cannot unpack " + archive + " to " + folder, e);
        }
    }

    /** Returns the libraries. */
    private static URL[] unpack(URL archive, Path folder) throws IOException {
        URLConnection connection = archive.openConnection();
        // The JDK's cache would keep the application's jar open for good.
        connection.setUseCaches(false);
        List<URL> libraries = new ArrayList<>();
        try (ZipInputStream entries =
                new ZipInputStream(new BufferedInputStream(connection.getInputStream(), 1 << 16))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                if (entry.isDirectory()) {
                    Files.createDirectories(file);
                } else {
                    Files.copy(entries, file);
                    if (entry.getName().startsWith("lib/")) {
                        libraries.add(file.toUri().toURL());
                    }
                }
            }
        }
        return libraries.toArray(new URL[0]);
    }

    ClassLoader loader() {
        return loader;
    }

    Path bundles() {
        return folder.resolve("bundles");
    }

    Path pipelines() {
        return folder.resolve("pipelines");
    }

    void delete() {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            delete(folder.toFile());
        }
    }

    private static void delete(File file) {
        for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
            delete(child);
        }
        file.delete();
    }
}
