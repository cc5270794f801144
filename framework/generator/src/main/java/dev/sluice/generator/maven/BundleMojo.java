package dev.sluice.generator.maven;

import dev.sluice.generator.bundle.BundleException;
import dev.sluice.generator.bundle.BundleManifest;
import dev.sluice.generator.bundle.EmbeddedLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Writes {@code META-INF/MANIFEST.MF} among the classes, which makes them the bundle {@code GROUP.ARTIFACT}, and embeds
 * the libraries that they depend on.
 */
@Mojo(
        name = "bundle",
        defaultPhase = LifecyclePhase.PROCESS_CLASSES,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class BundleMojo extends SluiceMojo {
    @Override
    void run() throws IOException, MojoFailureException {
        if (project.getPackaging().equals("pom")) {
            return;
        }
        Path classes = Path.of(project.getBuild().getOutputDirectory());
        Path manifest = classes.resolve("META-INF/MANIFEST.MF");
        PrivateDependencies.copy(project.getArtifacts(), classes.resolve(EmbeddedLibraries.FOLDER));
        List<Path> classPath = project.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .map(artifact -> artifact.getFile().toPath())
                .toList();
        Inputs inputs = inputs("bundle", List.of(classes), classPath);
        if (inputs.areUnchanged() && Files.exists(manifest)) {
            return;
        }
        Files.createDirectories(manifest.getParent());
        Files.deleteIfExists(manifest);
        String name = project.getGroupId() + "." + project.getArtifactId();
        String description = Objects.requireNonNullElse(project.getDescription(), name);
        try {
            Files.write(manifest, BundleManifest.of(name, project.getVersion(), description, classes, classPath));
        } catch (BundleException e) {
            throw new MojoFailureException(e.getMessage(), e);
        }
        inputs.remember();
    }
}
