package dev.sluice.ir.text;

import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** A list such as {@code (%argument = %initial, ...)}, which names a region's arguments and gives their first values. */
public final class Assignments {
    private final List<OpParser.OperandRef> names = new ArrayList<>();
    private final List<OpParser.OperandRef> values = new ArrayList<>();

    /** Reads the list, with its parentheses. Until then there are no assignments. */
    public void parse(OpParser parser) {
        parser.expect('(');
        if (!parser.accept(')')) {
            do {
                names.add(parser.parseOperand());
                parser.expect('=');
                values.add(parser.parseOperand());
            } while (parser.accept(','));
            parser.expect(')');
        }
    }

    /** Adds a region argument of each type to {@code arguments}, and returns the first values. */
    public List<Value> resolve(OpParser parser, OpDraft draft, List<Type> types, List<OpParser.Argument> arguments) {
        if (types.size() != names.size()) {
            throw draft.error("has " + names.size() + " carried values, but " + types.size() + " types for them");
        }
        for (int i = 0; i < names.size(); i++) {
            arguments.add(new OpParser.Argument(names.get(i), types.get(i)));
        }
        return parser.resolve(values, types);
    }

    public static void print(OpPrinter printer, List<Value> arguments, List<Value> values) {
        printer.print('(');
        for (int i = 0; i < values.size(); i++) {
            printer.print(i > 0 ? ", " : "")
                    .print(arguments.get(i))
                    .print(" = ")
                    .print(values.get(i));
        }
        printer.print(')');
    }
}
