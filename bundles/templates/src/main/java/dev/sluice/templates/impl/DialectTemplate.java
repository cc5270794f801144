package dev.sluice.templates.impl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.plugin.ProjectTemplate;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A dialect with one operation, its folder, its lowering and their tests. The files are resources beside this class. */
final class DialectTemplate implements ProjectTemplate {
    /** Each is filled from the resource that has its last name. */
    private static final List<String> PATHS = List.of(
            "pom.xml",
            "README.md",
            "src/main/dialect/@name@.dialect",
            "src/main/java/@folder@/impl/BundleModule.java",
            "src/main/java/@folder@/impl/Folds.java",
            "src/main/java/@folder@/impl/ToArith.java",
            "src/test/java/@folder@/MlirFilesTest.java",
            "src/test/mlir/fold.mlir",
            "src/test/mlir/kernel.mlir");

    @Override
    public String name() {
        return "dialect";
    }

    @Override
    public Project create(Request request) {
        if (request.context().definitions().findDialect(request.name()) != null) {
            throw new IllegalArgumentException("there is already a dialect named '" + request.name() + "'");
        }
        if (List.of(request.javaPackage().split("\\.", -1)).contains("impl")) {
            throw new IllegalArgumentException("a package under 'impl' is private to its bundle, so nobody could use"
                    + " the builders; choose another with --package");
        }
        Map<String, String> files = new TreeMap<>(Map.of(".gitignore", "target/\n"));
        for (String path : PATHS) {
            String resource = path.substring(path.lastIndexOf('/') + 1).replace("@", "");
            files.put(fill(path, request), fill(read(resource), request));
        }
        return new Project(files, fill(read("next-steps.txt"), request));
    }

    private static String fill(String text, Request request) {
        return text.replace("@name@", request.name())
                .replace("@Name@", upperCamel(request.name()))
                .replace("@package@", request.javaPackage())
                .replace("@folder@", request.javaPackage().replace('.', '/'))
                .replace("@version@", request.sluiceVersion());
    }

    private static String upperCamel(String name) {
        return Stream.of(name.split("_", -1))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    private static String read(String resource) {
        try (InputStream text = requireNonNull(DialectTemplate.class.getResourceAsStream("dialect/" + resource))) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
