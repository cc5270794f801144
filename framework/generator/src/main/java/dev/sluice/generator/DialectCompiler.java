package dev.sluice.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.JavaFile;
import dev.sluice.generator.emit.DialectEmitter;
import dev.sluice.generator.model.DialectModel;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import dev.sluice.generator.parse.DialectParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Turns definition files into Java sources, and into the resources from which other dialects import them. */
public final class DialectCompiler {
    private static final String RESOURCES = "META-INF/sluice/dialects/";

    private final List<Path> classPath;
    private final Map<String, DialectModel> dialects = new LinkedHashMap<>();

    private DialectCompiler(List<Path> classPath) {
        this.classPath = classPath;
    }

    /**
     * Makes the two output folders hold exactly what the definitions give. Files that would not change are not touched.
     *
     * @throws DefinitionException at the first mistake, before anything is written
     */
    public static void compile(List<Path> definitionFiles, List<Path> classPath, Path javaOutput, Path resourceOutput)
            throws IOException {
        DialectCompiler compiler = new DialectCompiler(classPath);
        Map<Path, String> resources = new HashMap<>();
        for (Path file : definitionFiles.stream().sorted().toList()) {
            // Any malformed byte becomes a replacement character, which the parser then reports at its line.
            String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
            String name = DialectParser.parse(file.toString(), text, compiler.dialects);
            resources.merge(resourceOutput.resolve(RESOURCES + name + ".dialect"), text + "\n", String::concat);
        }
        Map<Path, String> sources = new HashMap<>();
        for (DialectModel dialect : List.copyOf(compiler.dialects.values())) {
            for (JavaFile file : DialectEmitter.emit(new Scope(dialect, compiler::imported))) {
                Path path = javaOutput
                        .resolve(file.packageName().replace('.', '/'))
                        .resolve(file.typeSpec().name() + ".java");
                sources.put(path, file.toString());
            }
        }
        synchronize(javaOutput, sources);
        synchronize(resourceOutput.resolve(RESOURCES), resources);
    }

    private DialectModel imported(Word name) {
        String resource = RESOURCES + name.text() + ".dialect";
        for (Iterator<Path> entries = classPath.iterator(); !dialects.containsKey(name.text()); ) {
            if (!entries.hasNext()) {
                throw name.error("no dependency of this project defines the dialect '" + name.text() + "'");
            }
            String text = read(entries.next(), resource);
            if (text != null) {
                DialectParser.parse(resource, text, dialects);
            }
        }
        return requireNonNull(dialects.get(name.text()));
    }

    private static @Nullable String read(Path folderOrJar, String resource) {
        try {
            if (!Files.isRegularFile(folderOrJar)) {
                Path file = folderOrJar.resolve(resource);
                return Files.exists(file) ? Files.readString(file) : null;
            }
            try (ZipFile jar = new ZipFile(folderOrJar.toFile())) {
                ZipEntry entry = jar.getEntry(resource);
                return entry == null
                        ? null
                        : new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void synchronize(Path folder, Map<Path, String> files) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> existing = Files.walk(folder)) {
            for (Path stale : existing.filter(path -> Files.isRegularFile(path) && !files.containsKey(path))
                    .toList()) {
                Files.delete(stale);
            }
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            if (!Files.exists(file.getKey()) || !Files.readString(file.getKey()).equals(file.getValue())) {
                Files.createDirectories(file.getKey().getParent());
                Files.writeString(file.getKey(), file.getValue());
            }
        }
    }
}
