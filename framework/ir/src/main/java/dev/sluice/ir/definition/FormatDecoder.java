package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Context;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns an encoded format into elements. Only an operation's format has a layout of parts. */
record FormatDecoder(
        Context context,
        Dialect dialect,
        Slots slots,
        @Nullable PartLayout layout) {
    FormatElement sequence(Form form) {
        return new CommonElements.Sequence(elements(form));
    }

    private List<FormatElement> elements(Form form) {
        List<FormatElement> elements = new ArrayList<>(form.size());
        for (Form item : form.items()) {
            elements.add(element(item));
        }
        return elements;
    }

    private FormatElement element(Form form) {
        return switch (form.tag()) {
            case "text" -> new CommonElements.Literal(form.word(0));
            case "sequence" -> sequence(form);
            case "attribute" -> attribute(form);
            case "flag" -> new CommonElements.Flag(form.number(0));
            case "optional" ->
                new CommonElements.OptionalGroup(element(form.item(0)), element(form.item(1)), element(form.item(2)));
            case "clauses" -> new CommonElements.Clauses(elements(form));
            case "keyed" -> keyed(form);
            case "custom" -> new CommonElements.Custom(dialect, form.number(0), form.number(1));
            default -> opElement(form, requireNonNull(layout));
        };
    }

    /** {@code (attribute SLOT QUALIFIED MAY_BE_LEFT_OUT)}. */
    private FormatElement attribute(Form form) {
        int slot = form.number(0);
        AttributeRule syntax = form.number(1) != 0 ? AttributeRule.ANY : slots.rule(slot);
        return new CommonElements.AttributeValue(slots, slot, syntax, form.number(2) != 0);
    }

    /** {@code (keyed (NAME REQUIRED ELEMENT)...)}. */
    private FormatElement keyed(Form form) {
        List<FormatElement> values = new ArrayList<>();
        List<Boolean> required = new ArrayList<>();
        for (Form entry : form.items()) {
            required.add(entry.number(0) != 0);
            values.add(element(entry.item(1)));
        }
        return new CommonElements.KeyedParameters(form.words(), values, required);
    }

    private FormatElement opElement(Form form, PartLayout parts) {
        return switch (form.tag()) {
            case "operands" -> new OpElements.Operands(parts, form.number(0));
            case "types" ->
                new OpElements.Types(
                        parts,
                        form.number(0),
                        form.size() > 1 ? context.definitions().type(form.word(1)) : null);
            case "functionalType" -> new OpElements.FunctionalType(parts, form.number(0), form.number(1));
            case "regions" -> new OpElements.Regions(parts, form.number(0));
            case "successors" -> new OpElements.Successors(parts, form.number(0));
            case "dictionary" -> dictionary(form);
            case "newline" -> new OpElements.Newline();
            default -> throw form.unknown();
        };
    }

    /** {@code (dictionary KEYWORD SLOT...)}. */
    private FormatElement dictionary(Form form) {
        int[] remaining = new int[form.size() - 1];
        for (int i = 0; i < remaining.length; i++) {
            remaining[i] = form.number(i + 1);
        }
        return new OpElements.AttributeDictionary(slots, form.number(0) != 0, remaining);
    }
}
