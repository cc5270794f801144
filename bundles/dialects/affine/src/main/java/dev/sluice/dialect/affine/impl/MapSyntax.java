package dev.sluice.dialect.affine.impl;

import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A map followed by its operands: {@code #map(%dimension)[%symbol]}. */
final class MapSyntax {
    private MapSyntax() {}

    static void parseApply(OpParser parser, OpDraft draft) {
        int position = parser.position();
        if (!(parser.parseAttribute() instanceof AffineMapAttr map)) {
            throw parser.errorAt(position, "expected an affine map");
        }
        draft.attribute("map", map)
                .operands(parseOperands(parser, map.value()))
                .result(parser.context().types().index());
        parser.parseAttributes(draft);
    }

    static void printApply(OpPrinter printer, OpView view) {
        Operation op = view.operation();
        printer.print(' ').print(Objects.requireNonNull(op.attribute("map")));
        printOperands(printer, BoundMap.of(op));
        printer.printAttributes(op, "map");
    }

    static List<Value> parseOperands(OpParser parser, AffineMap map) {
        int position = parser.position();
        parser.expect('(');
        List<OpParser.OperandRef> operands = new ArrayList<>(parser.parseOperands());
        parser.expect(')');
        int dims = operands.size();
        if (parser.accept('[')) {
            operands.addAll(parser.parseOperands());
            parser.expect(']');
        }
        if (dims != map.dimCount() || operands.size() != map.inputCount()) {
            throw parser.errorAt(
                    position,
                    "expected " + map.dimCount() + " dimensions in (...) and " + map.symbolCount()
                            + " symbols in [...]");
        }
        return parser.resolve(operands, parser.context().types().index());
    }

    static void printOperands(OpPrinter printer, BoundMap bound) {
        List<Value> operands = bound.operands();
        int dims = bound.map().dimCount();
        printer.print('(').printValues(operands.subList(0, dims)).print(')');
        if (operands.size() > dims) {
            printer.print('[')
                    .printValues(operands.subList(dims, operands.size()))
                    .print(']');
        }
    }
}
