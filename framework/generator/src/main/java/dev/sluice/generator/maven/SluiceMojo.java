package dev.sluice.generator.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What the goals share. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class SluiceMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    protected MavenProject project;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    abstract void run() throws IOException, DependencyResolutionRequiredException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            run();
        } catch (IOException | DependencyResolutionRequiredException e) {
            throw new MojoExecutionException(e.toString(), e);
        }
    }

    final Path target() {
        return Path.of(project.getBuild().getDirectory());
    }

    /** The given inputs, with the POM and the generator itself. */
    final Inputs inputs(String goal, List<Path> own, List<Path> classPath) throws IOException {
        List<Path> all = new ArrayList<>(own);
        all.addAll(classPath);
        all.add(project.getFile().toPath());
        all.add(plugin.getPluginArtifact().getFile().toPath());
        return new Inputs(target().resolve("maven-status/sluice").resolve(goal), all);
    }

    /** A class path without the folder that is compiled against it. */
    static List<Path> dependencies(List<String> classPath, String output) {
        return classPath.stream()
                .filter(entry -> !entry.equals(output))
                .map(Path::of)
                .toList();
    }
}
