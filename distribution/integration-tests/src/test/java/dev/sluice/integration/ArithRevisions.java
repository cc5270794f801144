package dev.sluice.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Copies of the stock arith bundle, each with one change that shows. */
final class ArithRevisions {
    private static final Path STOCK = Checkout.LAYOUT.resolve("bundles/arith-dialect.jar");

    private ArithRevisions() {}

    /** Its folder takes a product for a sum. */
    static Path withAnotherFolder() throws IOException {
        Path folder = OutsideProject.newFolder("arith");
        String name = "dev/sluice/dialect/arith/semantics/IntegerFunction";
        String source =
                Files.readString(Checkout.ROOT.resolve("bundles/dialects/arith/src/main/java/" + name + ".java"));
        Path changed = Files.writeString(
                folder.resolve("IntegerFunction.java"), replaced(source, "(case MULI -> a\\.)multiply", "$1add"));
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + STOCK;
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "--release",
                                "17",
                                "-proc:none",
                                "-cp",
                                classPath,
                                "-d",
                                folder.toString(),
                                changed.toString()))
                .isZero();
        Path jar = Files.copy(STOCK, folder.resolve("arith.jar"));
        try (FileSystem entries = FileSystems.newFileSystem(jar);
                Stream<Path> classes = Files.list(folder.resolve(name).getParent())) {
            for (Path file : classes.toList()) {
                Files.write(entries.getPath(folder.relativize(file).toString()), Files.readAllBytes(file));
            }
        }
        return jar;
    }

    /** Its {@code arith.muli} claims a signature other than the one that the builders know. */
    static Path withAnotherSignature() throws IOException {
        Path jar = Files.copy(STOCK, OutsideProject.newFolder("arith").resolve("arith.jar"));
        try (FileSystem entries = FileSystems.newFileSystem(jar)) {
            Path definitions = entries.getPath("dev/sluice/dialect/arith/impl/ArithDialect.class");
            String bytes = Files.readString(definitions, StandardCharsets.ISO_8859_1);
            String changed = replaced(bytes, "\\d{6}(\\) \\(family arith.WrappingBinaryOp\\))", "000000$1");
            Files.writeString(definitions, changed, StandardCharsets.ISO_8859_1);
        }
        return jar;
    }

    private static String replaced(String text, String pattern, String replacement) {
        String changed = text.replaceAll(pattern, replacement);
        assertThat(changed.equals(text)).as("arith no longer has %s", pattern).isFalse();
        return changed;
    }
}
