package dev.sluice.testkit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The copy of the stock descriptors that travels with the test kit. */
final class StockDescriptors {
    private StockDescriptors() {}

    /** A real folder, which lasts as long as the JVM. */
    static Path folder() {
        URI packed = URI.create(
                requireNonNull(StockDescriptors.class.getResource("pipelines")).toString());
        if (packed.getScheme().equals("file")) {
            return Path.of(packed);
        }
        try (FileSystem jar = FileSystems.newFileSystem(packed, Map.of());
                Stream<Path> descriptors = Files.list(jar.provider().getPath(packed))) {
            Path folder = Files.createTempDirectory("sluice-pipelines-");
            folder.toFile().deleteOnExit();
            for (Path descriptor : descriptors.toList()) {
                Files.copy(descriptor, folder.resolve(descriptor.getFileName().toString()))
                        .toFile()
                        .deleteOnExit();
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
