package dev.sluice.dialect.memref;

import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.Objects;

/** What follows the element in a prefetch: {@code , read, locality<3>, data : memref<?xf32>}. */
public final class PrefetchHints {
    private PrefetchHints() {}

    /** Sets the attributes, and gives the type. */
    public static Type parse(OpParser parser, OpDraft draft) {
        parser.expect(',');
        draft.attribute("isWrite", parseChoice(parser, "write", "read"));
        parser.expect(',');
        parser.expect("locality");
        parser.expect('<');
        draft.attribute(
                "localityHint", parser.parseAttribute(parser.context().types().i32()));
        parser.expect('>');
        parser.expect(',');
        draft.attribute("isDataCache", parseChoice(parser, "data", "instr"));
        parser.parseAttributes(draft);
        parser.expect(':');
        return parser.parseType();
    }

    private static Attribute parseChoice(OpParser parser, String yes, String no) {
        boolean chosen = parser.accept(yes);
        if (!chosen && !parser.accept(no)) {
            throw parser.expected("'" + yes + "' or '" + no + "'");
        }
        return IntegerAttr.ofBool(parser.context(), chosen);
    }

    public static void print(OpPrinter printer, Operation op) {
        printer.print(number(op, "isWrite") != 0 ? ", write" : ", read");
        printer.print(", locality<").print(number(op, "localityHint"));
        printer.print(number(op, "isDataCache") != 0 ? ">, data" : ">, instr");
        printer.printAttributes(op, "isWrite", "localityHint", "isDataCache", "map");
        printer.print(" : ").print(op.operand(0).type());
    }

    private static long number(Operation op, String name) {
        return ((IntegerAttr) Objects.requireNonNull(op.attribute(name))).value();
    }
}
