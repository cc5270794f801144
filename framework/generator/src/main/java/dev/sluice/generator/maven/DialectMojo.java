package dev.sluice.generator.maven;

import dev.sluice.generator.DefinitionException;
import dev.sluice.generator.DialectCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;

/** Compiles the dialect definitions of one source set. */
abstract class DialectMojo extends SluiceMojo {
    /** Returns whether {@code src/SOURCE_SET/dialect} has any definitions. */
    final boolean generate(String sourceSet, List<Path> classPath, Path javaOutput, Path resourceOutput)
            throws IOException, MojoFailureException {
        Path folder =
                project.getBasedir().toPath().resolve("src").resolve(sourceSet).resolve("dialect");
        List<Path> definitions = Inputs.filesUnder(folder).stream()
                .filter(file -> file.toString().endsWith(".dialect"))
                .toList();
        if (definitions.isEmpty()) {
            return false;
        }
        Inputs inputs = inputs("generate-" + sourceSet, definitions, classPath);
        if (!inputs.areUnchanged() || !Files.exists(javaOutput)) {
            try {
                DialectCompiler.compile(definitions, classPath, javaOutput, resourceOutput);
            } catch (DefinitionException e) {
                throw new MojoFailureException(e.getMessage(), e);
            }
            inputs.remember();
        }
        return true;
    }

    static Resource resources(Path folder) {
        Resource resource = new Resource();
        resource.setDirectory(folder.toString());
        return resource;
    }
}
