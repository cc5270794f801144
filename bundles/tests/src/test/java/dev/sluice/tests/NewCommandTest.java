package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How {@code pipeline new} writes and refuses. The integration tests build what it writes. */
class NewCommandTest {
    @TempDir
    Path parent;

    private Outcome create(String words, Path folder) {
        return TestHost.run("new " + words + " -d '" + folder + "'", "");
    }

    @Test
    void writesAProjectAndSaysHowToBuildIt() throws IOException {
        Path folder = parent.resolve("a/b");
        Outcome outcome = create("dialect tile_ops --package org.acme.tiles", folder);
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.text()).contains(folder.toString(), "mvn install", "--plugin target/tile_ops-dialect.jar");
        assertThat(folder.resolve("src/main/java/org/acme/tiles/impl/BundleModule.java"))
                .content()
                .contains("package org.acme.tiles.impl;", "new TileOpsDialect()");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content().doesNotContainPattern("@\\w+@"));
        }
        assertThat(folder.getParent().toFile().list()).containsExactly("b");
    }

    @Test
    void refusesToOverwrite() throws IOException {
        Path pom = Files.writeString(parent.resolve("pom.xml"), "mine");
        for (Path taken : List.of(parent, pom)) {
            Outcome outcome = create("dialect toy", taken);
            assertThat(outcome.exitCode()).isEqualTo(1);
            assertThat(outcome.errors()).contains("already exists");
        }
        assertThat(pom).hasContent("mine");
        assertThat(parent.toFile().list()).containsExactly("pom.xml");
    }

    @Test
    void aFailureHalfWayLeavesNothing() {
        // The first files are written before the file system refuses a folder with so long a name.
        Outcome outcome = create("dialect toy --package " + "p".repeat(300), parent.resolve("toy"));
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.errors()).contains("cannot write");
        assertThat(parent).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            dialect                           | expected 'pipeline new dialect NAME'
            pass toy                          | expected 'pipeline new dialect NAME'
            dialect Toy                       | cannot be a name
            dialect ../toy                    | cannot be a name
            dialect my-toy                    | cannot be a name
            dialect 2d                        | cannot be a name
            dialect arith                     | already a dialect named 'arith'
            dialect builtin                   | already a dialect named 'builtin'
            dialect switch                    | 'com.example.switch' cannot be a Java package
            dialect toy --package a/b         | cannot be a Java package
            dialect toy --package java.toy    | cannot be a Java package
            dialect toy --package a.impl.toy  | private to its bundle
            """)
    void refusesWhatWouldNotBuild(String words, String message) {
        Outcome outcome = create(words, parent.resolve("project"));
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.errors()).contains(message);
        assertThat(parent).isEmptyDirectory();
    }
}
