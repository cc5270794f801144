package dev.sluice.transform.pass;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.transform.Toy;
import dev.sluice.transform.extension.Extensions;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PassManagerTest {
    private final List<String> warnings = new ArrayList<>();

    private static Operation functions(int count, int threads) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append("toy.func \"f").append(i).append("\" { toy.return }\n");
        }
        return Toy.module(Toy.context(threads), text.toString());
    }

    private static PassPipeline pipeline(Operation module, String text, Pass a, Pass b) {
        Extensions passes = Extensions.of(
                PassDefinition.named("a").running(a), PassDefinition.named("b").running(b));
        return PassPipeline.parse(text, passes, module.context());
    }

    private List<Artifact> run(Operation module, String text, Pass a, Pass b) {
        return new PassManager(pipeline(module, text, a, b)).run(module, warning -> warnings.add(warning.message()));
    }

    private static Pass reporting(String suffix) {
        return run -> {
            String name = SymbolTable.nameOf(run.op());
            run.warn(Diagnostic.warning(run.op().location(), name + suffix));
            run.emit(Artifact.text(name, suffix, "txt", new byte[0], run.op().location()));
        };
    }

    @Test
    void findingsComeInTheOrderOfTheIrOnAnyNumberOfThreads() {
        List<String> expected = IntStream.range(0, 400)
                .mapToObj(i -> "f" + i / 2 + (i % 2 == 0 ? "a" : "b"))
                .toList();
        for (int threads : new int[] {1, 4}) {
            warnings.clear();
            List<Artifact> artifacts =
                    run(functions(200, threads), "builtin.module(toy.func(a),any(b))", reporting("a"), reporting("b"));
            assertThat(warnings).isEqualTo(expected);
            assertThat(artifacts)
                    .extracting(artifact -> artifact.module() + artifact.chip())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aFailureKeepsTheWarningsAndStopsItsOperation() {
        Pass failing = run -> {
            throw run.op().error("is not welcome");
        };
        assertThatThrownBy(() -> run(functions(2, 2), "builtin.module(toy.func(a,b,a))", reporting(""), failing))
                .hasMessageContainingAll("input:1:1: error: 'toy.func' op is not welcome", "input:2:1: error");
        assertThat(warnings).containsExactly("f0", "f1");
    }

    @Test
    void namesThePassThatBrokeTheIr() {
        Pass breaking = run -> run.op().region(0).entry().terminator().erase();
        assertThatThrownBy(() -> run(functions(1, 1), "builtin.module(toy.func(a,b))", run -> {}, breaking))
                .isInstanceOf(DiagnosticException.class)
                .hasMessageContaining("the IR became invalid in pass 'b'");
    }

    @Test
    void namesThePassThatCrashed() {
        Pass crashing = run -> run.op().operand(3);
        assertThatThrownBy(() -> run(functions(1, 1), "builtin.module(toy.func(a))", crashing, crashing))
                .isInstanceOf(PassCrashException.class)
                .hasMessageStartingWith("pass 'a' of bundle 'class path' crashed");
    }

    @Test
    void keepsAnAnalysisUntilAPassChangesTheIr() {
        AtomicInteger computed = new AtomicInteger();
        Analysis<Integer> analysis = op -> computed.incrementAndGet();
        Pass reading = run -> {
            run.analysis(analysis);
            run.unchanged();
        };
        run(functions(1, 1), "builtin.module(a,a,b,a)", reading, run -> {});
        assertThat(computed).hasValue(2);
    }

    @Test
    void dumpsAndTimesPasses() {
        Operation module = functions(1, 2);
        PassPipeline pipeline = pipeline(module, "builtin.module(toy.func(a,b))", run -> {}, run -> {});
        ByteArrayOutputStream dumps = new ByteArrayOutputStream();
        PassTimer timer = new PassTimer(pipeline);
        new PassManager(pipeline)
                .instrument(new IrDumper(
                        "a"::equals, "b"::equals, PrintOptions.DEFAULT, new PrintStream(dumps, true, UTF_8)))
                .instrument(timer)
                .run(module, warning -> {});
        assertThat(dumps.toString(UTF_8))
                .containsSubsequence("IR Dump Before a", "toy.func \"f0\"", "IR Dump After b", "toy.func \"f0\"")
                .doesNotContain("After a");
        assertThat(timer.toString()).containsSubsequence("  a\n", "  b\n", "(verification)", "100.0%  (total)");
    }
}
