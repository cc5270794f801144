package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.AllocaScopeOp;
import dev.sluice.dialect.memref.AllocaScopeReturnOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.List;

/** Reads, prints and checks {@code memref.alloca_scope}. */
final class AllocaScopes {
    private AllocaScopes() {}

    static void parse(OpParser parser, OpDraft draft) {
        draft.results(parser.accept("->") ? parser.parseResultTypes() : List.of());
        parser.parseBody(draft, draft.addRegion(), List.of());
        parser.parseAttributes(draft);
    }

    static void print(OpPrinter printer, AllocaScopeOp op) {
        boolean yields = !op.results().isEmpty();
        printer.print(' ');
        if (yields) {
            printer.print(" -> (").printTypesOf(op.results()).print(')');
        }
        printer.print(' ').printRegion(op.bodyRegion(), false, yields).printAttributes(op.operation());
    }

    static void verifyReturn(AllocaScopeReturnOp op) {
        List<Type> given = Value.types(op.operation().operands());
        List<Type> expected =
                Value.types(op.operation().block().region().owner().results());
        if (!given.equals(expected)) {
            throw op.error("returns " + given + ", but its scope gives " + expected);
        }
    }
}
