package dev.sluice.transform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.definition.DialectProvider;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.transform.toy.impl.ToyDialect;

/** Reads and compares IR of the test dialect. */
public final class Toy {
    private Toy() {}

    public static Context context(int threads) {
        return new Context(DialectProvider.of(new ToyDialect()), new Workers(threads));
    }

    public static Operation module(Context context, String text) {
        Operation module = IrText.parseModule(context.addSource("input", text.getBytes(UTF_8)));
        Verifier.verify(module);
        return module;
    }

    /** A module with one function, whose blocks are given. */
    public static Operation function(String blocks) {
        return module(context(1), "toy.func \"f\" {\n" + blocks + "}");
    }

    public static void assertBecame(Operation module, String blocks) {
        Verifier.verify(module);
        assertThat(module.toString()).isEqualTo(function(blocks).toString());
    }
}
