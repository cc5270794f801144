package dev.sluice.host;

import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import dev.sluice.generator.bundle.BundleManifest;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** Builds the packages under {@code dev.sluice.fixture} into bundles, as the Maven plugin would. */
final class Fixtures {
    private static final List<Path> CLASS_PATH = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> entry.matches(".*(sluice|classes|guice|guava|failureaccess|inject-api|aopalliance).*"))
            .map(Path::of)
            .toList();

    private Fixtures() {}

    static Path build(Path folder, String name) throws Exception {
        return build(folder, name, "1.0", jar -> {});
    }

    /** The change is made to the finished bundle. */
    static Path build(Path folder, String name, String version, Change change) throws Exception {
        Path file = Files.createDirectories(folder).resolve(name + "-" + version + ".jar");
        Path classes = Files.createTempFile(folder, name, ".zip");
        Path testClasses = Path.of(Fixtures.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (Jar all = new Jar(testClasses.toFile());
                Jar jar = new Jar(name)) {
            all.getResources().forEach((path, resource) -> {
                if (path.startsWith("dev/sluice/fixture/" + name + "/")) {
                    jar.putResource(path, resource);
                }
            });
            jar.putResource("edition", new EmbeddedResource(version, 0));
            jar.write(classes.toFile());
            byte[] manifest =
                    BundleManifest.of("fixture." + name, version, "The " + name + " fixture", classes, CLASS_PATH);
            jar.setManifest(new Manifest(new ByteArrayInputStream(manifest)));
            change.apply(jar);
            jar.write(file.toFile());
        }
        Files.delete(classes);
        return file;
    }

    interface Change {
        void apply(Jar jar) throws Exception;
    }
}
