package dev.sluice.generator.maven;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Generates Java for tests from the definitions in {@code src/test/dialect}. */
@Mojo(
        name = "generate-tests",
        defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class GenerateTestsMojo extends DialectMojo {
    @Parameter(property = "maven.test.skip")
    private boolean skip;

    @Override
    void run() throws IOException, DependencyResolutionRequiredException, MojoFailureException {
        Path java = target().resolve("generated-test-sources/dialect");
        Path resources = target().resolve("generated-test-resources/dialect");
        String output = project.getBuild().getTestOutputDirectory();
        if (!skip && generate("test", dependencies(project.getTestClasspathElements(), output), java, resources)) {
            project.addTestCompileSourceRoot(java.toString());
            project.addTestResource(resources(resources));
        }
    }
}
