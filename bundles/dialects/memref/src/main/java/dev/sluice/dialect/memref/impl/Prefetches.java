package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.PrefetchHints;
import dev.sluice.dialect.memref.PrefetchOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import java.util.List;

/** Reads, prints and checks {@code memref.prefetch}. */
final class Prefetches {
    private Prefetches() {}

    static void parse(OpParser parser, OpDraft draft) {
        OpParser.OperandRef memref = parser.parseOperand();
        parser.expect('[');
        List<OpParser.OperandRef> indices = parser.parseOperands();
        parser.expect(']');
        draft.operand(parser.resolve(memref, PrefetchHints.parse(parser, draft)));
        draft.operands(parser.resolve(indices, parser.context().types().index()));
    }

    static void print(OpPrinter printer, PrefetchOp op) {
        printer.print(' ')
                .print(op.memref())
                .print('[')
                .printValues(op.indices())
                .print(']');
        PrefetchHints.print(printer, op.operation());
    }

    static void verify(PrefetchOp op) {
        if (op.indices().size() != op.memrefType().rank()) {
            throw op.error("needs " + op.memrefType().rank() + " indices, but has "
                    + op.indices().size());
        }
    }
}
