package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StockDescriptorsTest {
    static List<String> names() {
        return TestHost.sluice().pipelineNames();
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyBranchIsValidAndTheStepsReadBack(String name) {
        String steps = TestHost.run("check " + name, "").orFail().text();
        if (name.equals("multi-target")) {
            // A pipeline string has no way to say that.
            assertThat(steps).contains("fork[", "emit-ptx", "compile-amdgpu");
            return;
        }
        Outcome again = TestHost.run(List.of("opt", "--dump-pass-pipeline", "--pass-pipeline=" + steps), new byte[0]);
        assertThat(again.errors().lines().findFirst().orElseThrow()).isEqualToIgnoringWhitespace(steps);
    }

    @ParameterizedTest
    @MethodSource("names")
    void inputWithNoKernelsIsAnError(String name) {
        Outcome outcome = TestHost.run("run " + name + " -", "func.func private @host()");
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.errors()).contains("has no 'gpu.module'");
        assertThat(outcome.text()).isEmpty();
    }
}
