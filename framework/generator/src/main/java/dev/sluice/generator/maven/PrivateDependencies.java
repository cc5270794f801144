package dev.sluice.generator.maven;

import aQute.bnd.osgi.Jar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Manifest;
import org.apache.maven.artifact.Artifact;

/** The dependencies that a bundle must carry: all that it needs to run, but for other bundles and what the host shares. */
final class PrivateDependencies {
    private static final String BUNDLE_HEADER = "Sluice-Api";

    /** A second copy of these would not be the classes that the host passes in. */
    private static final Set<String> SHARED_BY_HOST = Set.of(
            "dev.sluice:sluice-ir",
            "dev.sluice:sluice-transform",
            "dev.sluice:sluice-plugin",
            "com.google.inject:guice",
            "jakarta.inject:jakarta.inject-api",
            "org.slf4j:slf4j-api");

    private PrivateDependencies() {}

    /** Leaves just those in the folder. */
    static void copy(Collection<Artifact> dependencies, Path folder) throws IOException {
        for (Path stale : Inputs.filesUnder(folder)) {
            Files.delete(stale);
        }
        for (Artifact library : among(dependencies)) {
            Path copy = Files.createDirectories(folder)
                    .resolve(library.getGroupId() + "." + library.getArtifactId() + "-" + library.getBaseVersion()
                            + (library.hasClassifier() ? "-" + library.getClassifier() : "") + ".jar");
            if (library.getFile().isDirectory()) {
                pack(library.getFile(), copy);
            } else {
                // With its time kept, an unchanged library does not count as a changed input.
                Files.copy(library.getFile().toPath(), copy, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }

    private static List<Artifact> among(Collection<Artifact> dependencies) throws IOException {
        List<Artifact> needed = dependencies.stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .filter(artifact -> Artifact.SCOPE_COMPILE.equals(artifact.getScope())
                        || Artifact.SCOPE_RUNTIME.equals(artifact.getScope()))
                .filter(artifact -> !SHARED_BY_HOST.contains(artifact.getGroupId() + ":" + artifact.getArtifactId()))
                .toList();
        Set<String> bundles = new HashSet<>();
        for (Artifact artifact : needed) {
            if (isBundle(artifact.getFile())) {
                bundles.add(artifact.getId());
            }
        }
        // A trail ends with the artifact itself, and what another bundle needs is embedded there.
        return needed.stream()
                .filter(artifact -> Collections.disjoint(artifact.getDependencyTrail(), bundles))
                .toList();
    }

    private static boolean isBundle(File classes) throws IOException {
        try (Jar jar = new Jar(classes)) {
            Manifest manifest = jar.getManifest();
            return manifest != null && manifest.getMainAttributes().getValue(BUNDLE_HEADER) != null;
        } catch (Exception e) {
            throw new IOException("cannot read " + classes, e);
        }
    }

    /** A module of the same build is a folder until it is packaged. */
    private static void pack(File classes, Path copy) throws IOException {
        try (Jar jar = new Jar(classes)) {
            jar.write(copy.toFile());
        } catch (Exception e) {
            throw new IOException("cannot pack " + classes, e);
        }
    }
}
