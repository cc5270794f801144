package dev.sluice.testkit;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Turns .mlir files into tests, one for each part of each file.
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicTest&gt; files() {
 *     return FileTests.under(Path.of("src/test/mlir"));
 * }
 * </pre>
 */
public final class FileTests {
    /** A system property with the files or folders to run in place of all, separated as in a class path. */
    public static final String ONLY = "sluice.test.files";

    private FileTests() {}

    public static Stream<DynamicTest> under(Path folder) {
        return Stream.of(System.getProperty(ONLY, folder.toString()).split(File.pathSeparator, -1))
                .flatMap(place -> mlirFiles(Path.of(place)).stream())
                .flatMap(file -> tests(file, folder));
    }

    private static Stream<DynamicTest> tests(Path file, Path folder) {
        String name = folder.toAbsolutePath().relativize(file.toAbsolutePath()).toString();
        try {
            return FileTest.parts(file, Files.readString(file)).stream()
                    .map(test -> DynamicTest.dynamicTest(name + ":" + test.firstLine(), file.toUri(), test::run));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> mlirFiles(Path place) {
        try (Stream<Path> files = Files.walk(place)) {
            return files.filter(file -> file.toString().endsWith(".mlir"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
