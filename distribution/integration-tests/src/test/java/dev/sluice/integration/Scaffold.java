package dev.sluice.integration;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The project that {@code pipeline new dialect} writes, built once for all the tests that need a real plugin. */
final class Scaffold {
    static final OutsideProject PROJECT = build();
    static final Path JAR = PROJECT.file("target/my_ops2-dialect.jar");
    static final Path KERNEL = PROJECT.file("src/test/mlir/kernel.mlir");

    private Scaffold() {}

    private static OutsideProject build() {
        try {
            Path folder = OutsideProject.newFolder("scaffold");
            Checkout.pipeline(folder, "new", "dialect", "my_ops2").succeeded();
            OutsideProject project = new OutsideProject(folder.resolve("my_ops2"));
            project.maven("package").succeeded();
            return project;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
