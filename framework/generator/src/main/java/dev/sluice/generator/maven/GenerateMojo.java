package dev.sluice.generator.maven;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Generates Java from the definitions in {@code src/main/dialect}. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class GenerateMojo extends DialectMojo {
    @Override
    void run() throws IOException, DependencyResolutionRequiredException, MojoFailureException {
        Path java = target().resolve("generated-sources/dialect");
        Path resources = target().resolve("generated-resources/dialect");
        String output = project.getBuild().getOutputDirectory();
        if (generate("main", dependencies(project.getCompileClasspathElements(), output), java, resources)) {
            project.addCompileSourceRoot(java.toString());
            project.addResource(resources(resources));
        }
    }
}
