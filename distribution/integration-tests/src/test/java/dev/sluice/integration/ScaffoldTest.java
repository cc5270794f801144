package dev.sluice.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a new user gets from {@code pipeline new dialect} and {@code mvn package}. */
class ScaffoldTest {
    @Test
    void itsFileTestsRanAndPassed() {
        assertThat(Scaffold.PROJECT.file("target/surefire-reports/com.example.my_ops2.MlirFilesTest.txt"))
                .content()
                .contains("Tests run: 3, Failures: 0, Errors: 0, Skipped: 0");
    }

    @ParameterizedTest
    @CsvSource({"nvvm, max.u32,", "nvvm-llvm, max.u32, llc", "rocdl, v_max_u32, llc"})
    void itsOperationCompilesThroughAStockPipeline(String pipeline, String instruction, String tool) {
        if (tool != null) {
            Tools.require(tool);
        }
        Finished run = Checkout.pipeline(
                Scaffold.PROJECT.folder(),
                "run",
                pipeline,
                Scaffold.KERNEL.toString(),
                "--set=emit=isa",
                "--plugin=" + Scaffold.JAR);
        assertThat(run.succeeded().out()).contains("distances", instruction);
    }

    @Test
    void itExportsTypedBuildersAndEmbedsNoStockBundle() throws IOException {
        try (JarFile jar = new JarFile(Scaffold.JAR.toFile())) {
            assertThat(jar.stream().map(entry -> entry.getName()))
                    .contains("com/example/my_ops2/MyOps2Builder.class", "com/example/my_ops2/DistanceOp.class")
                    .noneMatch(name -> name.endsWith(".jar"));
            assertThat(jar.getManifest().getMainAttributes().getValue("Export-Package"))
                    .isEqualTo("com.example.my_ops2;version=\"1.0.0\"");
        }
    }

    @Test
    void itHasAReferencePageOfItsOwnAlone() {
        Path reference = Scaffold.PROJECT.file("target/reference");
        assertThat(reference.toFile().list()).containsExactly("my_ops2.md");
        assertThat(reference.resolve("my_ops2.md"))
                .content()
                .contains("## `my_ops2.distance`", "How far apart", "%gap = my_ops2.distance %a, %b : i32");
    }
}
