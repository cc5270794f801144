package dev.sluice.ir.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.definition.DialectProvider;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of structure, on unregistered operations. A semicolon in a case stands for a line break. */
class VerifierTest {
    private static Operation parse(String text, int threads) {
        Context context = new Context(DialectProvider.of(), new Workers(threads));
        context.allowUnregistered(true);
        return IrText.parseModule(
                context.addSource("in.mlir", text.replace(';', '\n').getBytes(UTF_8)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            "t.f"() ({; "t.br"()[^a, ^b] : () -> (); ^a: %x = "t.def"() : () -> i1; "t.br"()[^b] : () -> (); ^b: "t.use"(%x) : (i1) -> (); }) : () -> () | in.mlir:5:6: error: 't.use' op uses operand 0 where its definition does not dominate it
            %x = "t.def"() : () -> i1; module {; "t.use"(%x) : (i1) -> (); } | 'builtin.module', which is isolated from above
            module @a {}; module @a {} | in.mlir:2:2: error: the symbol 'a' is defined twice
            "t.f"() ({; ^a: "t.br"()[^a] : () -> (); }) : () -> () | entry block
            "t.f"() ({; "t.br"()[^a] : () -> (); "t.x"() : () -> (); ^a: "t.x"() : () -> (); }) : () -> () | must be the last operation in its block
            """)
    void rejects(String text, String message) {
        assertThatThrownBy(() -> Verifier.verify(parse(text, 1))).hasMessageContaining(message);
    }

    @Test
    void errorsComeInTheOrderOfTheTextOnAnyNumberOfThreads() {
        String text = "module attributes {plain} {};".repeat(50);
        for (int threads : new int[] {1, 4}) {
            assertThatThrownBy(() -> Verifier.verify(parse(text, threads)))
                    .isInstanceOfSatisfying(DiagnosticException.class, failure -> assertThat(failure.diagnostics())
                            .extracting(each -> requireNonNull(each.location().filePosition())
                                    .line())
                            .isEqualTo(IntStream.rangeClosed(1, 50).boxed().toList()));
        }
    }
}
