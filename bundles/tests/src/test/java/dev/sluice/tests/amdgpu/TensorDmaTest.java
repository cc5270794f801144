package dev.sluice.tests.amdgpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.dialect.amdgpu.TdmBaseType;
import dev.sluice.dialect.amdgpu.TdmDescriptorType;
import dev.sluice.dialect.amdgpu.TdmGatherBaseType;
import dev.sluice.ir.Context;
import dev.sluice.ir.type.Type;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Takes random tensor transfers through the lowering beside mlir-opt, and on to machine code. */
class TensorDmaTest {
    private static final int COMPARED = 400;
    private static final int COMPILED = 40;
    private static final Pattern VALUE = Pattern.compile("%\\w+");

    @Test
    void typesAreCheckedJavaValues() {
        Context context = TestHost.sluice().newContext();
        Type f32 = context.types().f32();
        Type base = TdmGatherBaseType.of(f32, context.types().i32());
        assertThat(base).hasToString("!amdgpu.tdm_gather_base<f32, i32>");
        assertThat(TdmGatherBaseType.cast(base).elementType()).isSameAs(f32);
        assertThat(TdmBaseType.is(base)).isFalse();
        assertThat(TdmDescriptorType.of(context)).hasToString("!amdgpu.tdm_descriptor");
        assertThatThrownBy(() -> TdmGatherBaseType.of(f32, f32))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("i16 or i32");
    }

    @Test
    void lowersAsMlirOptDoes() {
        String flag = "--convert-amdgpu-to-rocdl=chipset=gfx1250";
        String module = functions(COMPARED, "func.func", "", "return");
        List<String> ours =
                transfers(TestHost.run("opt " + flag, module).orFail().text());
        List<String> reference = transfers(mlirOpt(flag, module));
        assertThat(reference).hasSize(COMPARED);
        assertThat(ours).hasSize(COMPARED);
        for (int seed = 0; seed < COMPARED; seed++) {
            assertThat(ours.get(seed)).as("seed %d", seed).isEqualTo(reference.get(seed));
        }
    }

    @Test
    void printsAndFoldsAsMlirOptDoes() {
        String module = functions(COMPARED, "func.func", "", "return");
        for (String flag : List.of("--mlir-print-op-generic", "--canonicalize")) {
            assertThat(TestHost.run("opt " + flag, module).orFail().text()).isEqualTo(mlirOpt(flag, module));
        }
    }

    @Test
    void reachesMachineCode() {
        Tools.require("opt");
        Tools.require("llc");
        String module = "gpu.module @cases {\n" + functions(COMPILED, "gpu.func", "kernel", "gpu.return") + "}";
        String assembly = TestHost.run("run rocdl --set chip=gfx1250 --set emit=isa -", module)
                .orFail()
                .text();
        assertThat(assembly.lines().filter(line -> line.strip().startsWith("tensor_")))
                .hasSize(COMPILED);
    }

    private static String functions(int count, String header, String attributes, String end) {
        StringBuilder module = new StringBuilder();
        for (int seed = 0; seed < count; seed++) {
            module.append(TensorDmaCases.function(seed, header, attributes, end));
        }
        return module.toString();
    }

    private static String mlirOpt(String flag, String module) {
        return Tools.run("mlir-opt", List.of(flag), module.getBytes(UTF_8))
                .orFail()
                .text();
    }

    /** Each transfer with all that it is computed from written out, so that names and order do not count. */
    private static List<String> transfers(String module) {
        Map<String, String> definitions = new HashMap<>();
        List<String> transfers = new ArrayList<>();
        for (String line : module.lines().map(String::strip).toList()) {
            if (line.startsWith("%")) {
                String[] sides = line.split(" = ", 2);
                definitions.put(sides[0], "(" + expand(sides[1], definitions) + ")");
            } else if (line.startsWith("rocdl.")) {
                transfers.add(expand(line, definitions));
            }
        }
        return transfers;
    }

    private static String expand(String text, Map<String, String> definitions) {
        return VALUE.matcher(text)
                .replaceAll(use -> Matcher.quoteReplacement(definitions.getOrDefault(use.group(), use.group())));
    }
}
