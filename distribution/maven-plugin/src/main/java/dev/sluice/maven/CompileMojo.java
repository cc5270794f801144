package dev.sluice.maven;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Compiles each .mlir file of a project, and fails the build if any has an error. */
@Mojo(name = "compile", defaultPhase = LifecyclePhase.PROCESS_RESOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CompileMojo extends AbstractMojo {
    /** Holds the .mlir files, at any depth. */
    @Parameter(defaultValue = "${project.basedir}/src/main/kernels")
    private File sourceDirectory;

    /** Gets each MODULE.CHIP.EXTENSION, in the same subfolder as its source. */
    @Parameter(defaultValue = "${project.build.outputDirectory}/kernels")
    private File outputDirectory;

    /** The name of a stock descriptor, or the path of a .yaml file within the project. */
    @Parameter(required = true)
    private String pipeline;

    /** Values for the descriptor's parameters. Maven gives an empty one as null. */
    @Parameter
    private Map<String, @Nullable String> parameters = Map.of();

    /** Further bundles: jars, or folders of them. */
    @Parameter
    private List<File> plugins = List.of();

    @Parameter(property = "sluice.skip")
    private boolean skip;

    @Parameter(defaultValue = "${project.basedir}", readonly = true)
    private File basedir;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip || !sourceDirectory.isDirectory()) {
            getLog().info(skip ? "Not compiling kernels" : "No kernels to compile in " + sourceDirectory);
            return;
        }
        Path[] places = plugins.stream().map(File::toPath).toArray(Path[]::new);
        try (Sluice sluice = Sluice.builder().plugins(places).start()) {
            KernelFolder kernels = new KernelFolder(sourceDirectory.toPath(), configured(sluice));
            Map<Path, byte[]> outputs =
                    kernels.compile(warning -> getLog().warn(warning.toString().stripTrailing()));
            for (Map.Entry<Path, byte[]> output : outputs.entrySet()) {
                Path file = outputDirectory.toPath().resolve(output.getKey());
                Files.createDirectories(file.getParent());
                Files.write(file, output.getValue());
            }
            getLog().info("Files written to " + outputDirectory + ": " + outputs.size());
        } catch (DiagnosticException errors) {
            throw new MojoFailureException("the kernels do not compile:\n" + errors.getMessage());
        } catch (IOException e) {
            throw new MojoExecutionException("cannot compile the kernels: " + e, e);
        }
    }

    private Pipeline configured(Sluice sluice) {
        Pipeline result = pipeline.endsWith(".yaml")
                ? sluice.pipeline(basedir.toPath().resolve(pipeline))
                : sluice.pipeline(pipeline);
        for (Map.Entry<String, @Nullable String> parameter : parameters.entrySet()) {
            result = result.with(parameter.getKey(), Objects.requireNonNullElse(parameter.getValue(), ""));
        }
        // A mistake here is reported once, and not for each file.
        result.passes();
        return result;
    }
}
