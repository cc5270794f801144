package dev.sluice.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two plugins, each with its own version of one library. */
class EmbeddedLibrariesTest {
    private static OutsideProject plugins;

    @BeforeAll
    static void build() throws IOException {
        plugins = OutsideProject.copyOf(Path.of("src/test/projects/two-gsons"));
        plugins.maven("package", "-Dmaven.test.skip").succeeded();
    }

    @Test
    void inOneRunEachUsesItsOwn() throws IOException {
        Files.writeString(plugins.file("empty.mlir"), "module {}");
        Finished run = Checkout.pipeline(
                plugins.folder(),
                "opt",
                "empty.mlir",
                "--plugin=old/target/old.jar",
                // Unpacked, as the test kit loads it.
                "--plugin=new/target/classes",
                "--gson-2-10-1",
                "--gson-2-13-1");
        assertThat(run.succeeded().out())
                .contains("gson-2-10-1\" = \"['2.10.1','RELEASE_17']\"", "gson-2-13-1\" = \"['2.13.1','RELEASE_17']\"");
    }

    @Test
    void aBundleDoesNotEmbedAnotherBundlesLibrary() {
        Path metadata = plugins.file("dependant/target/classes/META-INF");
        assertThat(metadata.toFile().list()).containsExactly("MANIFEST.MF");
    }

    @Test
    void onlyTheLibraryIsEmbeddedAndNoOtherBundleSeesIt() throws IOException {
        try (JarFile jar = new JarFile(plugins.file("old/target/old.jar").toFile())) {
            assertThat(jar.stream().map(entry -> entry.getName()).filter(name -> name.endsWith(".jar")))
                    .containsExactly("META-INF/libraries/com.google.code.gson.gson-2.10.1.jar");
            assertThat(jar.getManifest().getMainAttributes().getValue("Export-Package"))
                    .isNull();
            assertThat(jar.getManifest().getMainAttributes().getValue("Import-Package"))
                    .doesNotContain("gson");
        }
    }
}
