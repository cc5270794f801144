package dev.sluice.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file test must fail when its expectation is wrong, or all others prove nothing. Semicolons stand for line breaks. */
class FileTestTest {
    private static final String MODULES = "module @a {;};module @b1 {;};module @b10 {;}";

    private static void run(String text) {
        FileTest.parts(Path.of("test.mlir"), text.replace(';', '\n')).forEach(FileTest::run);
    }

    private static void runChecks(String checks) {
        run("// RUN: opt;// " + checks.replace(";", ";// ") + ";" + MODULES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHECK: @a;CHECK: @b1                            | CHECK: @b1;CHECK: @a
            CHECK: @a;CHECK-NEXT: }                         | CHECK: @a;CHECK-NEXT: @b1
            CHECK: module   @a;CHECK-SAME: {                | CHECK: @a;CHECK-SAME: }
            CHECK: @a;CHECK-NOT: @b10;CHECK: @b1            | CHECK: @a;CHECK-NOT: @b1;CHECK: @b10
            CHECK: @b10;CHECK-NOT: @a                       | CHECK-NOT: @a
            CHECK-DAG: @b10;CHECK-DAG: @a                   | CHECK-DAG: @a;CHECK-DAG: @a
            CHECK-COUNT-3: module @                         | CHECK-COUNT-4: module @
            CHECK-LABEL: @a;CHECK: @b1;CHECK-LABEL: @b10    | CHECK-LABEL: @a;CHECK: @b10;CHECK-LABEL: @b1
            CHECK: @b{{[0-9]{2}}} {{[{]$}}                  | CHECK: @b{{[0-9]{3}}}
            CHECK: [[M:[a-z]+]] @a;CHECK: [[M]] @b1         | CHECK: @[[N:b1]];CHECK: @[[N]]
            CHECK: @a                                       | CHECK-NXT: @a
            CHECK: @a                                       | CHECK: [[UNDEFINED]]
            """)
    void checksHoldOrFail(String right, String wrong) {
        assertThatCode(() -> runChecks(right)).doesNotThrowAnyException();
        assertThatThrownBy(() -> runChecks(wrong))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("test.mlir:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            // RUN: opt;// expected-error@+1 {{'a.b'}};a.b      # // RUN: opt;// expected-error@+1 {{other}};a.b
            // RUN: opt;a.b // expected-error {{a.b}}           # // RUN: opt;// expected-error {{a.b}};a.b
            // RUN: opt;// -----;// expected-error@below {{a.b}};a.b # // RUN: opt;// -----;a.b
            // RUN: opt;module {}                               # // RUN: opt;module {} // expected-error {{x}}
            // RUN: opt;module {}                               # module {}
            // ROUNDTRIP;module @a {;}                          # // ROUNDTRIP;module @"a" {;}
            // ROUNDTRIP;%0 = unrealized_conversion_cast to i1  # // ROUNDTRIP;%x = unrealized_conversion_cast to i1
            // RUN: opt | opt | check X;// X: @a;module @a {}   # // RUN: opt | check X;// CHECK: @a;module @a {}
            """)
    void modesHoldOrFail(String right, String wrong) {
        assertThatCode(() -> run(right)).doesNotThrowAnyException();
        assertThatThrownBy(() -> run(wrong)).isInstanceOf(AssertionError.class).hasMessageStartingWith("test.mlir:");
    }

    @Test
    void aMissingToolNeverPasses() {
        assertThatThrownBy(() -> run("// RUN: opt;// REQUIRES: no-such-tool;module {}"))
                .hasMessageContaining("no-such-tool is not on the PATH");
    }
}
