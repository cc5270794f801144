package dev.sluice.host;

import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.transform.pass.Artifact;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * What a run gave.
 *
 * @param module the IR as the last pass left it
 * @param artifacts what the passes emitted, in the order of the input; with none, the module is the output
 */
public record Result(Operation module, List<Artifact> artifacts, List<Diagnostic> warnings) {
    public Result {
        artifacts = List.copyOf(artifacts);
        warnings = List.copyOf(warnings);
    }

    /**
     * The one artifact with this module's name or this file name.
     *
     * @throws NoSuchElementException if there is none, or more than one
     */
    public Artifact artifact(String name) {
        List<Artifact> named = artifacts.stream()
                .filter(artifact ->
                        artifact.module().equals(name) || artifact.fileName().equals(name))
                .toList();
        if (named.size() != 1) {
            throw new NoSuchElementException(named.size() + " artifacts are named '" + name + "' among " + artifacts);
        }
        return named.get(0);
    }
}
