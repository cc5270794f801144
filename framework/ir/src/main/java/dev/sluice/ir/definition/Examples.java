package dev.sluice.ir.definition;

import dev.sluice.ir.Builder;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.builtin.BuiltinBuilder;
import dev.sluice.ir.builtin.ModuleOp;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An example of each operation, type and attribute: the one in its doc comment, or else one found by trying plain types
 * and attributes until the verifier accepts them. The search is seeded, so it always finds the same.
 */
public final class Examples {
    private static final int ATTEMPTS = 4000;
    private static final Pattern NUMBERED_VALUE = Pattern.compile("%(\\d+)\\b");

    private final OpKind kind;
    private final OpDefinition definition;
    private final Samples samples;

    private Examples(OpKind kind) {
        this.kind = kind;
        this.definition = kind.definition();
        this.samples = new Samples(kind.context(), definition.form());
    }

    /** Text for {@link IrText#parseFragment}; null if none is written and none can be found. */
    public static @Nullable String of(OpKind kind) {
        String written = kind.definition().documentation().example();
        return written.isEmpty() ? new Examples(kind).search() : written;
    }

    /** The text of a type or an attribute; null if none is written and none can be found. */
    public static @Nullable String of(ParametricDefinition definition, boolean isType) {
        String written = definition.documentation().example();
        if (!written.isEmpty()) {
            return written;
        }
        Object found = new Samples(definition.context(), definition.form()).instance(definition, isType);
        return found == null ? null : found.toString();
    }

    private @Nullable String search() {
        boolean standsAlone =
                definition.regions().count() + definition.successors().count() == 0 && !kind.has(Trait.TERMINATOR);
        for (int attempt = 0; standsAlone && attempt < ATTEMPTS; attempt++) {
            samples.widen(attempt);
            try {
                String text = attempt();
                if (text != null) {
                    return text;
                }
            } catch (DiagnosticException | IllegalArgumentException rejected) {
                // Most guesses are wrong; the next may not be.
            }
        }
        return null;
    }

    private @Nullable String attempt() {
        Builder builder = new Builder(kind.context()).folding(false);
        ModuleOp module = new BuiltinBuilder(builder).module();
        builder.addBlock(module.bodyRegion(), null, List.of());
        OpDraft draft = new OpDraft(kind, builder.location());
        @Nullable Attribute[] slots = samples.slots(definition.slots(), definition.form());
        for (int slot = 0; slot < slots.length; slot++) {
            draft.slot(slot, slots[slot] != null ? slots[slot] : draft.slot(slot));
        }
        List<String> names = new ArrayList<>();
        if (!addOperandsAndResults(builder, draft, names)) {
            return null;
        }
        Operation op = builder.create(draft);
        Verifier.verify(module.operation());
        names.add(
                op.resultCount() == 1 && definition.results().count() == 1
                        ? definition.results().name(0)
                        : "results");
        List<String> lines = IrText.print(module.operation(), new PrintOptions(false, false, true))
                .lines()
                .toList();
        String printed = String.join("\n", lines.subList(1 + op.operandCount(), lines.size() - 1))
                .stripIndent();
        return NUMBERED_VALUE
                .matcher(printed)
                .replaceAll(value -> "%" + names.get(Math.min(Integer.parseInt(value.group(1)), names.size() - 1)));
    }

    private boolean addOperandsAndResults(Builder builder, OpDraft draft, List<String> names) {
        TypeSignature types = definition.types();
        TypeBindings bindings = types.bindingsFor(draft);
        for (int variable = 0; variable < types.variableCount(); variable++) {
            Type chosen = samples.type(types.bound(variable), bindings);
            if (chosen == null) {
                return false;
            }
            bindings.bind(variable, chosen);
        }
        Groups operands = definition.operands();
        for (int group = 0; group < operands.count(); group++) {
            List<Value> values = new ArrayList<>();
            List<Type> chosen = samples.types(operands.arity(group), types.rule(group), bindings);
            for (Type type : chosen) {
                names.add(operands.name(group) + (chosen.size() > 1 ? String.valueOf(values.size()) : ""));
                values.add(new BuiltinBuilder(builder)
                        .unrealizedConversionCast(List.of(type), List.of())
                        .outputs()
                        .get(0));
            }
            draft.operands(values);
        }
        if (definition.infersResultsByHook()) {
            draft.inferResults();
            return true;
        }
        for (int group = 0; group < definition.results().count(); group++) {
            draft.results(
                    samples.types(definition.results().arity(group), types.rule(operands.count() + group), bindings));
        }
        return true;
    }
}
