package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.affine.AffinePrefetchOp;
import dev.sluice.dialect.memref.PrefetchHints;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;

/** Loads and stores: {@code %value, %memref[%i + 1, symbol(%n)] : memref<?x?xf32>, vector<4xf32>}. */
final class AccessSyntax {
    private AccessSyntax() {}

    static void parse(OpParser parser, OpDraft draft) {
        String name = draft.kind().name();
        OpParser.OperandRef stored = null;
        if (name.equals(AffineOps.STORE) || name.equals(AffineOps.VECTOR_STORE)) {
            stored = parser.parseOperand();
            parser.expect(',');
        }
        OpParser.OperandRef memref = parser.parseOperand();
        OpParser.MapUse subscripts = parser.parseMapUse('[', ']');
        draft.attribute("map", AffineMapAttr.of(parser.context(), subscripts.map()));
        parser.parseAttributes(draft);
        parser.expect(':');
        int position = parser.position();
        Type type = parser.parseType();
        if (!(type instanceof MemRefType) && !type.isPlaceholder()) {
            throw parser.errorAt(position, "expected a ranked memref type");
        }
        Type valueType = type.elementOrSelf();
        if (isVector(name)) {
            parser.expect(',');
            valueType = parser.parseType();
        }
        if (stored != null) {
            draft.operand(parser.resolve(stored, valueType));
        } else {
            draft.result(valueType);
        }
        draft.operand(parser.resolve(memref, type));
        draft.operands(
                parser.resolve(subscripts.operands(), parser.context().types().index()));
    }

    static void print(OpPrinter printer, OpView view) {
        Operation op = view.operation();
        int leading = BoundMap.lastGroup(op);
        BoundMap subscripts = BoundMap.of(op);
        printer.print(' ').printValues(op.operands(0, leading));
        printer.print('[')
                .printMapUse(subscripts.map(), subscripts.operands())
                .print(']')
                .printAttributes(op, "map");
        printer.print(" : ").print(printer.typeOf(op.operand(leading - 1)));
        if (isVector(op.name())) {
            printer.print(", ").print(printer.typeOf(op.resultCount() > 0 ? op.result() : op.operand(0)));
        }
    }

    static void parsePrefetch(OpParser parser, OpDraft draft) {
        OpParser.OperandRef memref = parser.parseOperand();
        OpParser.MapUse subscripts = parser.parseMapUse('[', ']');
        draft.attribute("map", AffineMapAttr.of(parser.context(), subscripts.map()));
        draft.operand(parser.resolve(memref, PrefetchHints.parse(parser, draft)));
        draft.operands(
                parser.resolve(subscripts.operands(), parser.context().types().index()));
    }

    static void printPrefetch(OpPrinter printer, AffinePrefetchOp op) {
        printer.print(' ')
                .print(op.memref())
                .print('[')
                .printMapUse(op.map(), op.indices())
                .print(']');
        PrefetchHints.print(printer, op.operation());
    }

    private static boolean isVector(String name) {
        return name.equals(AffineOps.VECTOR_LOAD) || name.equals(AffineOps.VECTOR_STORE);
    }
}
