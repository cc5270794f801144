package dev.sluice.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Tools;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The tutorial's example, built as its reader would. */
class PluginExampleTest {
    private static OutsideProject example;

    @BeforeAll
    static void build() throws IOException {
        example = OutsideProject.copyOf(Checkout.EXAMPLES.resolve("fixed-point"));
        assertThat(example.maven("package").succeeded().out())
                .containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0");
    }

    private static Finished compile(String descriptor, String setting) {
        return Checkout.pipeline(
                example.folder(),
                "run",
                descriptor,
                "src/test/mlir/dot.mlir",
                "--plugin=target/fixed-point.jar",
                "--set=" + setting);
    }

    @Test
    void itsDescriptorPassesAnOptionToItsPass() {
        assertThat(compile("narrow-nvvm.yaml", "product-bits=32").succeeded().out())
                .contains(".entry dot")
                .doesNotContain("shr.s64");
        assertThat(compile("narrow-nvvm.yaml", "product-bits=64").succeeded().out())
                .contains("shr.s64");
    }

    @Test
    void itsTypeCompilesForTheOtherVendorToo() {
        Tools.require("llc");
        assertThat(compile("rocdl", "emit=isa").succeeded().out()).contains("v_cvt_i32_f32", "v_cvt_f32_i32");
    }

    @Test
    void itsReferencePageHasItsType() {
        assertThat(example.file("target/reference/fixed.md")).content().contains("## `!fixed.q`", "## `fixed.mul`");
    }
}
