package dev.sluice.tests.vector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs random vector operations through each way of lowering them, and compares every element with its definition. */
class RandomVectorsTest {
    private static final int CASES = 240;
    private static final List<String> ELEMENTS = List.of("i32", "f32", "i8", "i1", "i4", "i24");
    private static final List<Program> PROGRAMS =
            IntStream.range(0, CASES).mapToObj(RandomVectorsTest::program).toList();
    private static final String LOWER = " --lower-to=dialects=llvm";

    @Test
    void loweredDirectly() {
        assertPrintsTheRightElements(LOWER);
    }

    @Test
    void canonicalizedFirst() {
        assertPrintsTheRightElements("--canonicalize" + LOWER);
    }

    @Test
    void loweredByTheNamedPasses() {
        assertPrintsTheRightElements("--convert-vector-to-scf --convert-vector-to-llvm --convert-scf-to-cf "
                + "--convert-to-llvm --reconcile-unrealized-casts");
    }

    private static Program program(int seed) {
        int kind = seed % 12;
        Program program = new Program(seed, kind < 3 ? ELEMENTS.subList(0, 2) : ELEMENTS);
        switch (kind) {
            case 0 -> new RegisterCases(program).contraction();
            case 1 -> new RegisterCases(program).multiReduction();
            case 2 -> new RegisterCases(program).outerProduct();
            case 3, 4, 5 -> new RegisterCases(program).rearrange();
            case 6 -> new MemoryCases(program, true).block();
            case 7 -> new MemoryCases(program, true).packed();
            case 8 -> new MemoryCases(program, true).scattered();
            default -> new MemoryCases(program, false).transfer();
        }
        return program;
    }

    private static String module() {
        StringBuilder module = new StringBuilder("llvm.func @putchar(i32) -> i32\n");
        for (String element : ELEMENTS) {
            module.append("""
                    func.func @show_%1$s(%%x: %1$s) {
                      %%wide = arith.%2$s %%x : %1$s to i64
                      %%low = arith.trunci %%wide : i64 to i6
                      %%digit = arith.extui %%low : i6 to i32
                      %%first = arith.constant 48 : i32
                      %%character = arith.addi %%digit, %%first : i32
                      llvm.call @putchar(%%character) : (i32) -> i32
                      return
                    }
                    """.formatted(element, element.equals("f32") ? "fptosi" : "extui"));
        }
        StringBuilder calls = new StringBuilder();
        for (int seed = 0; seed < CASES; seed++) {
            module.append(PROGRAMS.get(seed).globals)
                    .append("func.func @case%d(%%zero: index, %%yes: i1) {\n%s  return\n}\n"
                            .formatted(seed, PROGRAMS.get(seed).body));
            calls.append("func.call @case%d(%%zero, %%yes) : (index, i1) -> ()\n".formatted(seed))
                    .append("llvm.call @putchar(%newline) : (i32) -> i32\n");
        }
        return module + """
                func.func @main() -> i32 {
                  %%zero = arith.constant 0 : index
                  %%yes = arith.constant true
                  %%newline = arith.constant 10 : i32
                  %%success = arith.constant 0 : i32
                  %s
                  return %%success : i32
                }
                """.formatted(calls);
    }

    private static void assertPrintsTheRightElements(String passes) {
        String lowered = TestHost.run("opt " + passes, module()).orFail().text();
        byte[] llvm =
                TestHost.run("translate --mlir-to-llvmir", lowered).orFail().bytes();
        List<String> lines = Tools.run("lli", List.of("-O0", "-jit-kind=mcjit"), llvm)
                .orFail()
                .text()
                .lines()
                .toList();
        assertThat(lines).hasSize(CASES);
        for (int seed = 0; seed < CASES; seed++) {
            Program program = PROGRAMS.get(seed);
            assertThat(lines.get(seed))
                    .as("%s%s", program.globals, program.body)
                    .isEqualTo(program.expected.toString());
        }
    }
}
