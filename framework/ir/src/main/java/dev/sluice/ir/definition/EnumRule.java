package dev.sluice.ir.definition;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** An integer attribute that holds a case of an enum, or a set of flags, and is written as their names. */
final class EnumRule extends AttributeRule {
    private final Type storage;
    // Null for a plain enum.
    private final @Nullable String separator;
    private final boolean quoted;
    private final List<String> names = new ArrayList<>();
    private final long[] values;
    private final IntegerAttr[] attributes;
    private final long allBits;

    /** {@code (enum STORAGE (cases (NAME VALUE)...) [(separator TEXT)])}. */
    EnumRule(Context context, Form form) {
        storage = IrText.parseType(context, form.word(0));
        separator = form.optionalWord("separator");
        quoted = form.optionalWord("quote") != null;
        Form cases = form.field("cases");
        values = new long[cases.size()];
        attributes = new IntegerAttr[cases.size()];
        long bits = 0;
        for (int i = 0; i < values.length; i++) {
            names.add(cases.item(i).tag());
            attributes[i] = IntegerAttr.of(storage, Long.parseLong(cases.item(i).word(0)));
            values[i] = attributes[i].value();
            bits |= values[i];
        }
        allBits = bits;
    }

    @Override
    boolean matches(Attribute attribute) {
        return attribute instanceof IntegerAttr integer
                && integer.type() == storage
                && (separator == null ? indexOf(integer.value()) >= 0 : (integer.value() & ~allBits) == 0);
    }

    @Override
    boolean isNext(Parser parser) {
        return parser.peek() == '"' || names.contains(parser.peekKeyword());
    }

    @Override
    Attribute parse(Parser parser) {
        if (quoted && separator != null && parser.peek() == '"') {
            int position = parser.position();
            long bits = 0;
            for (StringTokenizer each = new StringTokenizer(parser.parseString(), separator + " ");
                    each.hasMoreTokens(); ) {
                bits |= values[caseNamed(each.nextToken(), parser, position)];
            }
            return IntegerAttr.of(storage, bits);
        }
        int first = parseCase(parser);
        if (separator == null) {
            return attributes[first];
        }
        long bits = values[first];
        while (parser.accept(separator.strip().charAt(0))) {
            bits |= values[parseCase(parser)];
        }
        return IntegerAttr.of(storage, bits);
    }

    private int parseCase(Parser parser) {
        int position = parser.position();
        String name =
                parser.peek() == '"' ? parser.parseString() : parser.peekKeyword() != null ? parser.parseKeyword() : "";
        return caseNamed(name, parser, position);
    }

    private int caseNamed(String name, Parser parser, int position) {
        int index = names.indexOf(name);
        if (index < 0) {
            String found = name.isEmpty() ? "" : ", but found '" + name + "'" + Suggestions.didYouMean(name, names);
            throw parser.errorAt(position, "expected one of " + String.join(", ", names) + found);
        }
        return index;
    }

    @Override
    void print(Printer printer, Attribute attribute) {
        long value = ((IntegerAttr) attribute).value();
        int exact = indexOf(value);
        if (exact >= 0 || separator == null) {
            printer.printKeywordOrString(names.get(exact));
            return;
        }
        String before = quoted ? "\"" : "";
        for (int i = 0; i < values.length; i++) {
            if (Long.bitCount(values[i]) == 1 && (value & values[i]) != 0) {
                printer.print(before).print(names.get(i));
                before = separator;
            }
        }
        printer.print(quoted ? "\"" : "");
    }

    private int indexOf(long value) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == value) {
                return i;
            }
        }
        return -1;
    }
}
