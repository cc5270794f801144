package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Plausible types and attributes for the rules of one definition. The plainest are drawn first and most often. */
final class Samples {
    private static final List<String> PLAIN_TYPES = List.of(
            "f32",
            "i32",
            "index",
            "i64",
            "i1",
            "f16",
            "f64",
            "i16",
            "i8",
            "bf16",
            "vector<4xf32>",
            "vector<4xi32>",
            "vector<4xi1>",
            "vector<2xf16>",
            "vector<2xi16>",
            "vector<4xi8>",
            "vector<2xi32>",
            "vector<4xf16>",
            "memref<64xf32>",
            "memref<64xi32>",
            "memref<?xf32>",
            "memref<8x8xf32>",
            "vector<4x4xf32>",
            "vector<4xindex>",
            "tensor<4xf32>",
            "memref<*xf32>",
            "complex<f32>",
            "(i32) -> i32");
    private static final List<String> PLAIN_ATTRIBUTES = List.of(
            "1 : i32",
            "0 : i32",
            "2 : i32",
            "4 : i32",
            "16 : i32",
            "1 : i64",
            "0 : i64",
            "4 : i64",
            "1 : index",
            "0 : index",
            "false",
            "true",
            "1 : i8",
            "1 : i16",
            "1 : ui32",
            "1 : si32",
            "1.0 : f32",
            "1.0 : f64",
            "unit",
            "\"name\"",
            "array<i64: 0>",
            "array<i64: 1, 0>",
            "array<i32: 0>",
            "array<i32: 1, 0>",
            "array<i1: false>",
            "[]",
            "[0]",
            "{}",
            "affine_map<(d0) -> (d0)>",
            "@name",
            "f32",
            "i32",
            "[f32, i32]");
    private static final int INSTANCE_ATTEMPTS = 200;
    private static final int MAX_DEPTH = 3;

    private final Context context;
    private final Random random = new Random(1);
    private final List<Type> types = new ArrayList<>();
    private final Map<Form, List<Attribute>> attributes = new IdentityHashMap<>();
    private double boldness;
    private int depth;

    Samples(Context context, Form definition) {
        this.context = context;
        PLAIN_TYPES.forEach(text -> types.add(IrText.parseType(context, text)));
        for (String field : List.of("variables", "operands", "results")) {
            addNamedTypes(definition.field(field));
        }
    }

    private void addNamedTypes(Form form) {
        if (form.tag().equals("literal") && form.size() == 1) {
            types.add(IrText.parseType(context, form.word(0)));
        } else if (form.tag().equals("dialect") && form.size() == 1) {
            ParametricDefinition named = context.definitions().type(form.word(0));
            String written = named.documentation().example();
            if ((written.isEmpty() ? instance(named, true) : IrText.parseType(context, written)) instanceof Type type) {
                types.add(type);
            }
        }
        form.items().forEach(this::addNamedTypes);
    }

    /** Later attempts stray further from the first choices. */
    void widen(int attempt) {
        boldness = Math.min(0.9, attempt / 100.0);
    }

    private <T> @Nullable T pick(List<T> choices) {
        int index = 0;
        while (random.nextDouble() < boldness) {
            index++;
        }
        return choices.isEmpty() ? null : choices.get(index % choices.size());
    }

    @Nullable
    Type type(TypeRule rule, TypeBindings bindings) {
        Type only = rule.resolve(bindings);
        return only != null
                ? only
                : pick(types.stream()
                        .filter(type -> rule.matches(type, bindings))
                        .toList());
    }

    /** The types of one group. */
    List<Type> types(Arity arity, TypeRule rule, TypeBindings bindings) {
        int count = requireNonNull(
                pick(arity == Arity.ONE ? List.of(1) : arity == Arity.OPTIONAL ? List.of(0, 1) : List.of(1, 0, 2)));
        Type type = type(rule, bindings);
        return type == null ? List.of() : Collections.nCopies(count, type);
    }

    /** Values for the slots that must be given, and null for the others. */
    @Nullable
    Attribute[] slots(Slots slots, Form definition) {
        @Nullable Attribute[] values = new Attribute[slots.count()];
        for (int slot = 0; slot < values.length; slot++) {
            Form declared = definition.field("slots").item(slot);
            if (declared.number(0) == 0
                    && slots.defaultValue(slot) == null
                    && !slots.name(slot).endsWith("SegmentSizes")) {
                values[slot] = attribute(slots.rule(slot), declared.item(1));
            }
        }
        return values;
    }

    private @Nullable Attribute attribute(AttributeRule rule, Form form) {
        if (form.tag().equals("dialect")) {
            ParametricDefinition named = context.definitions().attribute(form.word(0));
            String written = named.documentation().example();
            return written.isEmpty() ? (Attribute) instance(named, false) : IrText.parseAttribute(context, written);
        }
        return pick(attributes.computeIfAbsent(form, unused -> {
            List<String> texts = new ArrayList<>();
            form.field("cases").items().forEach(each -> texts.add(each.word(0) + " : " + form.word(0)));
            texts.addAll(PLAIN_ATTRIBUTES);
            if (form.tag().equals("number") && form.size() > 1) {
                texts.add(form.word(1) + " : " + form.word(0));
            }
            return texts.stream()
                    .map(text -> IrText.parseAttribute(context, text))
                    .filter(rule::matches)
                    .toList();
        }));
    }

    /** A type or attribute of a definition, or null if no guess at its parameters is allowed. */
    @Nullable
    Object instance(ParametricDefinition definition, boolean isType) {
        double before = boldness;
        depth++;
        try {
            for (int attempt = 0; depth <= MAX_DEPTH && attempt < INSTANCE_ATTEMPTS / depth; attempt++) {
                boldness = Math.max(before, Math.min(0.8, attempt / 20.0));
                try {
                    @Nullable Attribute[] parameters = slots(definition.slots(), definition.form());
                    return isType ? DialectType.of(definition, parameters) : DialectAttr.of(definition, parameters);
                } catch (IllegalArgumentException rejected) {
                    // Most guesses are wrong; the next may not be.
                }
            }
            return null;
        } finally {
            depth--;
            boldness = before;
        }
    }
}
