package dev.sluice.tests;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.definition.Examples;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.definition.ParametricDefinition;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.testkit.TestHost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Everything in the reference has an example of its own, which parses and verifies. */
class ExamplesTest {
    private final Context context = TestHost.sluice().newContext();

    @TestFactory
    Stream<DynamicTest> dialects() {
        return context.definitions().dialectNames().stream()
                .map(name -> DynamicTest.dynamicTest(
                        name, () -> check(requireNonNull(context.definitions().findDialect(name)))));
    }

    private void check(LoadedDialect dialect) {
        List<String> problems = new ArrayList<>();
        for (String name : dialect.opNames()) {
            note(problems, name, Examples.of(context.definitions().op(name)), text -> shows(text, name));
        }
        for (String name : dialect.typeNames()) {
            ParametricDefinition type = requireNonNull(dialect.findType(name));
            note(
                    problems,
                    "!" + type.name(),
                    Examples.of(type, true),
                    text -> IrText.parseType(context, text) instanceof DialectType parsed
                            && parsed.definition() == type);
        }
        for (String name : dialect.attributeNames()) {
            ParametricDefinition attribute = requireNonNull(dialect.findAttribute(name));
            note(
                    problems,
                    "#" + attribute.name(),
                    Examples.of(attribute, false),
                    text -> IrText.parseAttribute(context, text) instanceof DialectAttr parsed
                            && parsed.definition() == attribute);
        }
        assertThat(String.join("\n", problems)).isEmpty();
    }

    private boolean shows(String text, String opName) {
        Operation module = IrText.parseFragment(context, text);
        Verifier.verify(module);
        List<String> names = new ArrayList<>();
        module.walk(op -> names.add(op.name()));
        return names.contains(opName);
    }

    private static void note(List<String> problems, String name, @Nullable String example, Predicate<String> showsIt) {
        try {
            if (example == null || !showsIt.test(example)) {
                problems.add(name
                        + (example == null ? " needs an example in its doc comment" : " is not in its own example"));
            }
        } catch (DiagnosticException invalid) {
            problems.add(name + ": " + invalid.getMessage());
        }
    }
}
