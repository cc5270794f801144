package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Interned;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.definition.ParametricDefinition;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** Prints types and attributes by alias where they have one, and from a cached spelling where no alias can matter. */
class TextPrinter implements Printer {
    private static final int MAX_CACHED_BYTES = 1024;

    final TextBuffer out = new TextBuffer();
    final Aliases aliases;
    /** Counts what was printed whose spelling depends on the document. */
    private int variableItems;

    TextPrinter(Aliases aliases) {
        this.aliases = aliases;
    }

    @Override
    public TextPrinter print(String text) {
        out.append(text);
        return this;
    }

    @Override
    public TextPrinter print(char character) {
        out.append(character);
        return this;
    }

    @Override
    public TextPrinter print(long number) {
        out.append(number);
        return this;
    }

    @Override
    public final TextPrinter print(byte[] text) {
        out.append(text);
        return this;
    }

    @Override
    public TextPrinter print(Type type) {
        printItem(type);
        return this;
    }

    @Override
    public TextPrinter print(Attribute attribute) {
        printItem(attribute);
        return this;
    }

    void printItem(Interned item) {
        byte[] spelling = item.cachedSpelling();
        if (spelling != null) {
            out.append(spelling);
        } else {
            printUncached(item);
        }
    }

    void printUncached(Interned item) {
        int start = out.size();
        int variableBefore = variableItems;
        if (!printAlias(item)) {
            printInFull(item);
        }
        if (variableItems == variableBefore && out.size() - start <= MAX_CACHED_BYTES) {
            item.cacheSpelling(out.copyFrom(start));
        }
    }

    private boolean printAlias(Interned item) {
        if (!Aliases.affects(item)) {
            return false;
        }
        variableItems++;
        String alias = aliases.nameOf(item);
        if (alias != null) {
            out.append(alias);
        }
        return alias != null;
    }

    /** Prints an item without its own alias, but with those of its parts. */
    final void printInFull(Interned item) {
        if (item instanceof Type type) {
            TypePrinter.print(this, type);
        } else {
            AttributePrinter.print(this, (Attribute) item);
        }
    }

    /** Whether an item is spelt the same in every document. Leaves the text as it was. */
    final boolean hasFixedSpelling(Interned item) {
        int start = out.size();
        int variableBefore = variableItems;
        printItem(item);
        out.truncate(start);
        return variableItems == variableBefore;
    }

    @Override
    public final TextPrinter printWithoutType(Attribute attribute) {
        if (attribute.type() == null) {
            printItem(attribute);
        } else {
            if (Aliases.dependsOnOrder(attribute)) {
                variableItems++;
            }
            AttributePrinter.printWithoutType(this, attribute);
        }
        return this;
    }

    /** Leaves out {@code i64} and {@code f64} where the number implies them. */
    final void printWithoutDefaultType(Attribute attribute) {
        if (attribute instanceof IntegerAttr integer && integer.type().isInteger(Long.SIZE)) {
            out.append(integer.value());
        } else if (attribute instanceof FloatAttr real && real.format() == FloatFormat.F64) {
            out.append(FloatPrinter.print(out, real) ? "" : " : f64");
        } else {
            printItem(attribute);
        }
    }

    /** A location within {@code loc(...)}. */
    void printInnerLocation(Location location) {
        if (!printAlias(location)) {
            AttributePrinter.printLocation(this, location);
        }
    }

    final void printDictionary(List<NamedAttribute> entries) {
        out.append('{');
        for (int i = 0; i < entries.size(); i++) {
            out.append(i > 0 ? ", " : "");
            printEntry(entries.get(i).name(), entries.get(i).value());
        }
        out.append('}');
    }

    final void printEntry(String name, Attribute value) {
        printKeywordOrString(name);
        if (!(value instanceof UnitAttr)) {
            out.append(" = ");
            printItem(value);
        }
    }

    final void printParametric(char sigil, ParametricDefinition definition, Slotted parameters) {
        int dot = out.append(sigil).append(definition.dialectName()).size();
        out.append('.').append(definition.mnemonic());
        definition.print(this, parameters);
        bracketUnlessPretty(dot);
    }

    final void printOpaque(char sigil, String dialect, String body) {
        int dot = out.append(sigil).append(dialect).size();
        out.append('.').append(body);
        bracketUnlessPretty(dot);
    }

    /** Only a name, or a name and one {@code <...>}, may follow the dot; all else is written {@code dialect<...>}. */
    private void bracketUnlessPretty(int dot) {
        int end = dot + 1;
        while (end < out.size() && Chars.isKeywordPart(out.get(end)) && out.get(end) != '$') {
            end++;
        }
        boolean named = end > dot + 1 && Chars.isLetter(out.get(dot + 1));
        if (!named || (end < out.size() && (out.get(end) != '<' || out.get(out.size() - 1) != '>'))) {
            out.set(dot, '<');
            out.append('>');
        }
    }

    @Override
    public final TextPrinter printString(String text) {
        out.appendQuoted(text.getBytes(UTF_8));
        return this;
    }

    @Override
    public final TextPrinter printKeywordOrString(String text) {
        return Chars.isKeyword(text) ? print(text) : printString(text);
    }

    @Override
    public final TextPrinter printSymbolName(String name) {
        out.append('@');
        return printKeywordOrString(name);
    }

    @Override
    public final TextPrinter printTypes(List<? extends Type> types) {
        for (int i = 0; i < types.size(); i++) {
            if (i > 0) {
                out.append(',').append(' ');
            }
            printItem(types.get(i));
        }
        return this;
    }

    @Override
    public final TextPrinter printResultTypes(List<? extends Type> types) {
        if (types.size() == 1 && !(types.get(0) instanceof FunctionType)) {
            return print(types.get(0));
        }
        return print('(').printTypes(types).print(')');
    }

    @Override
    public final TextPrinter printFunctionType(List<? extends Type> inputs, List<? extends Type> results) {
        return print('(').printTypes(inputs).print(") -> ").printResultTypes(results);
    }

    @Override
    public final String toString() {
        return out.toString();
    }
}
