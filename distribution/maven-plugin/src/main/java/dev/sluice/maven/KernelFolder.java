package dev.sluice.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Result;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.pass.Artifact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A tree of .mlir files, and the pipeline that compiles them. */
record KernelFolder(Path root, Pipeline pipeline) {
    private static final String SUFFIX = ".mlir";

    /**
     * The contents of each output, by its relative path.
     *
     * @throws DiagnosticException with the errors of all files
     */
    Map<Path, byte[]> compile(Consumer<Diagnostic> warnings) throws IOException {
        Map<Path, Artifact> outputs = new TreeMap<>();
        List<Diagnostic> errors = new ArrayList<>();
        for (Path source : sources()) {
            try {
                Result result = pipeline.run(source);
                result.warnings().forEach(warnings);
                for (Artifact artifact :
                        result.artifacts().isEmpty() ? List.of(asText(source, result)) : result.artifacts()) {
                    Path name = root.relativize(source).resolveSibling(Artifact.escape(artifact.fileName()));
                    Artifact first = outputs.putIfAbsent(name, artifact);
                    if (first != null) {
                        errors.add(Diagnostic.error(
                                        artifact.location(),
                                        "two outputs would both be named '" + name + "'; rename one module")
                                .withNote(first.location(), "the other is here"));
                    }
                }
            } catch (DiagnosticException failure) {
                errors.addAll(failure.diagnostics());
            }
        }
        if (!errors.isEmpty()) {
            throw new DiagnosticException(errors);
        }
        Map<Path, byte[]> contents = new TreeMap<>();
        outputs.forEach((name, artifact) -> contents.put(name, artifact.bytes()));
        return contents;
    }

    /** A run that emits nothing gives its module, as {@code NAME.out.mlir}. */
    private Artifact asText(Path source, Result result) {
        String file = source.getFileName().toString();
        String stem = file.substring(0, file.length() - SUFFIX.length());
        byte[] text = pipeline.print(result.module()).getBytes(UTF_8);
        return Artifact.text(stem, "out", "mlir", text, result.module().location());
    }

    private List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        }
    }
}
