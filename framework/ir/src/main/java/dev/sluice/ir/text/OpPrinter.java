package dev.sluice.ir.text;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the custom syntax of an operation, from after its name. */
public interface OpPrinter extends Printer {
    @Override
    OpPrinter print(String text);

    @Override
    OpPrinter print(char character);

    @Override
    OpPrinter print(long number);

    @Override
    OpPrinter print(Type type);

    @Override
    OpPrinter print(Attribute attribute);

    OpPrinter print(Value value);

    /** {@code ^name}. */
    OpPrinter print(Block successor);

    /** Values with commas between them. */
    OpPrinter printValues(List<? extends Value> values);

    /** The type to print for a value. For an operand with a placeholder, that is the type that it is used as. */
    Type typeOf(Value value);

    default List<Type> typesOf(List<? extends Value> values) {
        List<Type> types = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            types.add(typeOf(values.get(i)));
        }
        return types;
    }

    /** The types of values, with commas between them. */
    OpPrinter printTypesOf(List<? extends Value> values);

    /** {@code %name: type}, its attributes if there are any, and its location if locations are printed. */
    OpPrinter printArgument(Value argument, @Nullable DictionaryAttr attributes);

    /** A space and a dictionary, sorted by name, unless there are no entries. */
    OpPrinter printAttributes(List<NamedAttribute> attributes);

    /** A space and a dictionary of the declared and discardable attributes not named, unless that leaves none. */
    OpPrinter printAttributes(Operation op, String... elided);

    /** As {@link #printAttributes(Operation, String...)}, after the keyword {@code attributes}. */
    OpPrinter printAttributesWithKeyword(Operation op, String... elided);

    /** {@code { ... }}, with the entry block's header and the terminators only if asked for. */
    OpPrinter printRegion(Region region, boolean entryArguments, boolean terminators);

    /** Prints, on the current line and with no result names, the operation that stands for a whole region. */
    OpPrinter printWithoutResults(Operation nested);

    /** The results of an affine map over SSA values, without brackets. */
    OpPrinter printMapUse(AffineMap map, List<? extends Value> operands);

    /** A line break, and the indentation of the current operation. */
    OpPrinter newline();
}
