package dev.sluice.ir.text;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.function.Consumer;

/** Writes the custom syntax of a type or attribute. Nothing adds spaces of its own unless it says so. */
public interface Printer {
    Printer print(String text);

    /** One ASCII character. */
    Printer print(char character);

    Printer print(long number);

    /** Text that is already encoded. */
    Printer print(byte[] text);

    Printer print(Type type);

    Printer print(Attribute attribute);

    /** An attribute without the type that would follow it. */
    Printer printWithoutType(Attribute attribute);

    /** A string in quotes, escaped. */
    Printer printString(String text);

    /** A bare identifier, or a quoted string if it is not one. */
    Printer printKeywordOrString(String text);

    Printer printSymbolName(String name);

    /** Types with commas between them. */
    Printer printTypes(List<? extends Type> types);

    /** What follows an arrow: one type, or else any number in parentheses. */
    Printer printResultTypes(List<? extends Type> types);

    /** {@code (inputs) -> results}. */
    Printer printFunctionType(List<? extends Type> inputs, List<? extends Type> results);

    /** Runs {@code element} for each item, with commas between them. */
    default <T> Printer printEach(List<T> items, Consumer<T> element) {
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                print(", ");
            }
            element.accept(items.get(i));
        }
        return this;
    }
}
