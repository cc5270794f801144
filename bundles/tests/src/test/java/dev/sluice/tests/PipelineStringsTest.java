package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the file tests of the same names cannot say, since it is about standard error or needs several lines. */
class PipelineStringsTest {
    private static Outcome opt(String file, String... flags) {
        List<String> command = new ArrayList<>(List.of("opt", "src/test/mlir/pipelines/" + file + ".mlir"));
        command.addAll(List.of(flags));
        return TestHost.run(command, new byte[0]);
    }

    @Test
    void aMisspeltPassGetsACaretWithinTheWholePipeline() {
        String pipeline = "builtin.module(cse,func.func(canonicalise))";
        Outcome outcome = opt("misspelt-pass", "--pass-pipeline=" + pipeline);
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.errors())
                .startsWith("<pipeline>:1:30: error:")
                .endsWith("\n" + pipeline + "\n" + " ".repeat(pipeline.indexOf("canonicalise")) + "^\n");
    }

    @Test
    void aPipelineMayHaveSeveralLines() {
        Outcome outcome = opt(
                "multi-line-pipeline",
                "--pass-pipeline=builtin.module(\n  symbol-dce,\n  func.func(canonicalize,cse)\n)");
        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.text()).contains("return %arg0").doesNotContain("arith.");
    }

    @Test
    void aDumpedPipelineGivesTheSameIr() {
        Outcome dumped = opt("dumped-pipeline", "--inline", "--dump-pass-pipeline");
        assertThat(opt("dumped-pipeline", "--pass-pipeline=" + dumped.errors()).text())
                .contains("arith.constant 49")
                .isEqualTo(dumped.text());
    }
}
