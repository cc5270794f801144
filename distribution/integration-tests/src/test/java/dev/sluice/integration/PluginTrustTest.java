package dev.sluice.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plugin runs with the user's rights, so nothing but the user's own word may load one. */
class PluginTrustTest {
    private static final String BUNDLE = "com.example.my_ops2.my_ops2-dialect";

    /** An unpacked bundle itself, with the plugin's jar in every place where one might look for it. */
    private static Path work;

    @BeforeAll
    static void scatterThePlugin() throws IOException {
        work = OutsideProject.copyOf(Scaffold.PROJECT.file("target/classes")).folder();
        for (String place : List.of(".", "plugins", "bundles", "lib", "target", ".sluice")) {
            Files.copy(
                    Scaffold.JAR, Files.createDirectories(work.resolve(place)).resolve("plugin.jar"));
        }
        Files.copy(Scaffold.KERNEL, work.resolve("kernel.mlir"));
    }

    @Test
    void aPlaceThatTheUserNamesIsLoaded() {
        assertThat(Checkout.pipeline(work, "list", "bundles", "--plugin", "plugins")
                        .succeeded()
                        .out())
                .contains(BUNDLE);
    }

    @Test
    void theWorkingDirectoryIsNot() {
        assertThat(Checkout.pipeline(work, "list", "bundles").succeeded().out())
                .contains("arith-dialect")
                .doesNotContain(BUNDLE);
    }

    @Test
    void anEmptyWordDoesNotNameTheWorkingDirectory() {
        Finished run = Checkout.pipeline(work, "list", "bundles", "--plugin", "");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("empty word");
    }

    @Test
    void anInputCannotNameOne() throws IOException {
        Files.writeString(work.resolve("naming.mlir"), """
                // RUN: opt --plugin plugin.jar
                module attributes {sluice.plugin = "plugin.jar", sluice.bundles = ["plugins"]} {
                %s
                } loc("plugin.jar":1:1)
                """.formatted(Files.readString(Scaffold.KERNEL)));
        Finished run = Checkout.pipeline(work, "run", "nvvm", "naming.mlir");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines().findFirst().orElseThrow()).contains("my_ops2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bundles: [plugin.jar]                          | --plugin
            bundles: [./plugins/plugin.jar]                | --plugin
            bundles: [com.example.my_ops2.my_ops2-dialect] | --plugin
            plugins: [plugin.jar]                          | 'plugins'
            """)
    void aDescriptorCannotNameOne(String line, String message) throws IOException {
        Files.writeString(work.resolve("naming.yaml"), line + "\nextends: nvvm\n");
        Finished run = Checkout.pipeline(work, "run", "naming.yaml", "kernel.mlir");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("naming.yaml:1:").contains(message);
    }
}
