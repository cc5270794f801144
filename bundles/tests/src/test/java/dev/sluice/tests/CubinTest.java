package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import dev.sluice.transform.pass.Artifact;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CubinTest {
    @Test
    void eachModuleGivesItsOwnCubin() {
        List.of("opt", "llc", "ptxas").forEach(Tools::require);
        String input = """
                gpu.module @first [#nvvm.target<chip = "sm_80">] {
                  llvm.func @alpha() attributes {nvvm.kernel} { llvm.return }
                }
                gpu.module @second [#nvvm.target<chip = "sm_90">] {
                  llvm.func @beta() attributes {nvvm.kernel} { llvm.return }
                }
                """;
        List<Artifact> artifacts = TestHost.sluice()
                .pipeline(Path.of("src/test/mlir/llvm-backend/compile.yaml"))
                .with("nvidia", "cubin")
                .run("input.mlir", input.getBytes(StandardCharsets.UTF_8))
                .artifacts();
        assertThat(artifacts).extracting(Artifact::fileName).containsExactly("first.sm_80.cubin", "second.sm_90.cubin");
        assertThat(new String(artifacts.get(1).bytes(), StandardCharsets.ISO_8859_1))
                .startsWith("\u007FELF")
                .contains(".text.beta")
                .doesNotContain("alpha");
    }
}
