package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The arguments of an MFMA, each a value or an integer, and then the types of the values and of the result. */
final class MfmaSyntax {
    private MfmaSyntax() {}

    static void parse(OpParser parser, OpDraft draft) {
        List<String> names =
                Objects.requireNonNull(MfmaArguments.of(draft.kind())).names();
        List<OpParser.OperandRef> operands = new ArrayList<>();
        int position = 0;
        do {
            if (parser.peek() == '%') {
                operands.add(parser.parseOperand());
            } else if (position < names.size() && MfmaArguments.isImmediate(draft.kind(), names.get(position))) {
                draft.attribute(
                        names.get(position), parser.parseAttribute(IntegerType.of(draft.context(), Integer.SIZE)));
            } else {
                throw parser.expected("a value");
            }
            position++;
        } while (parser.accept(','));
        parser.parseAttributes(draft);
        parser.expect(':');
        int start = parser.position();
        if (!(parser.parseType() instanceof FunctionType type)) {
            throw parser.errorAt(start, "expected a function type");
        }
        draft.operands(parser.resolve(operands, type.inputs())).results(type.results());
    }

    static void print(OpPrinter printer, OpView view) {
        Operation op = view.operation();
        String separator = " ";
        for (Foldable argument :
                Objects.requireNonNull(MfmaArguments.of(op.kind())).of(op)) {
            printer.print(separator);
            if (argument instanceof IntegerAttr immediate) {
                printer.print(immediate.value());
            } else {
                printer.print((Value) argument);
            }
            separator = ", ";
        }
        printer.printAttributes(op.discardable().entries());
        printer.print(" : (")
                .printTypesOf(op.operands())
                .print(") -> ")
                .print(op.result().type());
    }
}
