package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flags of opt and translate that check diagnostics, dump the IR and leave reproducers. */
class DebuggingFlagsTest {
    private static final String CLASH =
            "opt --convert-arith-to-llvm=index-bitwidth=32 --convert-func-to-llvm --reconcile-unrealized-casts ";
    private static final String FUNCTIONS = """
            func.func @same(%n: index) -> index {
              return %n : index
            }
            func.func @twice(%n: index) -> index {
              %unused = arith.muli %n, %n : index
              %r = arith.addi %n, %n : index
              return %r : index
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            // expected-error@+1 {{a.b}};a.b                    # 0 #
            a.b // expected-error {{a.b}};// -----;module {}    # 0 #
            module {};// -----;a.b;// expected-error@above {{}} # 0 #
            // expected-error-re @below {{'{{[a-z]}}.b'}};a.b   # 0 #
            // expected-error@+1 {{other}};a.b                  # 1 # :1:1: error: expected error "other" was not produced
            // expected-warning@+1 {{a.b}};a.b                  # 1 # error: unexpected error:
            // expected-error {{a.b}};a.b                       # 1 # was not produced
            module {} // expected-error-re {{a{{(}}}}           # 1 # Unclosed group
            """)
    void diagnosticsAreVerified(String lines, int exitCode, String message) {
        for (String command : List.of("opt", "translate --mlir-to-llvmir")) {
            Outcome outcome =
                    TestHost.run(command + " -split-input-file -verify-diagnostics", lines.replace(';', '\n'));
            assertThat(outcome.exitCode()).as(outcome.errors()).isEqualTo(exitCode);
            if (message == null) {
                assertThat(outcome.errors()).isEmpty();
            } else {
                assertThat(outcome.errors()).contains(message);
            }
        }
    }

    @Test
    void warningsMustBeExpectedUnlessTheFlagSaysNot() {
        String text = """
                gpu.module @m {
                  gpu.func @k(%n: index) kernel {
                    %id = gpu.thread_id x
                    scf.for %i = %n to %id step %n {
                      gpu.barrier // HERE
                    }
                    gpu.return
                  }
                }
                """;
        String command = "opt --gpu-check-kernels --verify-diagnostics";
        assertThat(TestHost.run(command, text).errors()).contains("unexpected warning");
        assertThat(TestHost.run(command + "=only-expected", text).exitCode()).isZero();
        Outcome expected = TestHost.run(command, text.replace("HERE", "expected-warning {{barrier}}"));
        assertThat(expected.errors()).isEmpty();
        assertThat(expected.text()).contains("gpu.barrier");
    }

    @Test
    void onlyChangesAreDumpedWithTheWholeModule() {
        String flags = "-mlir-print-ir-after-all -mlir-print-ir-after-change -mlir-print-ir-module-scope";
        assertThat(TestHost.run("opt -p builtin.module(func.func(cse,cse)) " + flags, FUNCTIONS)
                        .errors())
                .containsOnlyOnce("IR Dump")
                .contains("After cse ('func.func' operation: @twice)", "func.func @same");
    }

    @Test
    void onlyTheFailureIsDumped() {
        assertThat(TestHost.run(CLASH + "--mlir-print-ir-after-failure", FUNCTIONS)
                        .errors())
                .containsOnlyOnce("IR Dump")
                .contains("After reconcile-unrealized-casts Failed", "\"llvm.add\"", "index width");
    }

    @Test
    void aReproducerFailsAsTheRunDid(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("again.mlir");
        String flag = "'--mlir-pass-pipeline-crash-reproducer=" + file + "'";
        assertThat(TestHost.run("opt --cse " + flag, FUNCTIONS).exitCode()).isZero();
        assertThat(file).doesNotExist();

        assertThat(TestHost.run(CLASH + flag, FUNCTIONS).errors()).contains("wrote a reproducer", "index width");
        Outcome again = TestHost.run("opt --run-reproducer", Files.readString(file));
        assertThat(again.exitCode()).isEqualTo(1);
        assertThat(again.errors()).contains("index width (32 and 64)");
        assertThat(TestHost.run("opt --run-reproducer", FUNCTIONS).errors()).contains("not a reproducer");
    }
}
