package dev.sluice.dialect.memref.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.memref.AtomicRmwOp;
import dev.sluice.dialect.memref.AtomicYieldOp;
import dev.sluice.dialect.memref.GenericAtomicRmwOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.Effects;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** The atomic updates. */
final class Atomics {
    private Atomics() {}

    static void verify(AtomicRmwOp op) {
        TypeChecks.requireIndices(op, op.memref(), op.indices());
        boolean isFloat = op.value().type() instanceof FloatType;
        boolean needsFloat =
                switch (op.kind()) {
                    case ADDF, MULF, MAXIMUMF, MINIMUMF, MAXNUMF, MINNUMF -> true;
                    case ADDI, MULI, MAXS, MAXU, MINS, MINU, ANDI, ORI, XORI -> false;
                    case ASSIGN -> isFloat;
                };
        if (needsFloat != isFloat) {
            throw op.error("of kind " + op.kind().keyword() + " needs " + (needsFloat ? "a float" : "an integer")
                    + ", but has " + op.value().type());
        }
    }

    static void verifyGeneric(GenericAtomicRmwOp op) {
        TypeChecks.requireIndices(op, op.memref(), op.indices());
        Block body = op.atomicBody().entry();
        if (body.argumentCount() != 1 || body.argument(0).type() != op.result().type()) {
            throw op.error(
                    "needs a body with one argument, of type " + op.result().type());
        }
    }

    static void verifyBody(GenericAtomicRmwOp op) {
        for (Operation inner : op.atomicBody().entry()) {
            if (!Effects.hasNone(inner)) {
                throw inner.error(
                        "has effects, so it cannot be in the body of an atomic update, which may be repeated");
            }
        }
    }

    static void verifyYield(AtomicYieldOp op) {
        Type expected = requireNonNull(op.operation().parentOp()).result().type();
        if (op.result().type() != expected) {
            throw op.error("must give the element type, " + expected + ", but gives "
                    + op.result().type());
        }
    }

    static void parseGeneric(OpParser parser, OpDraft draft) {
        OpParser.OperandRef memref = parser.parseOperand();
        parser.expect('[');
        List<OpParser.OperandRef> indices = parser.parseOperands();
        parser.expect(']');
        parser.expect(':');
        Type type = parser.parseType();
        draft.operand(parser.resolve(memref, type))
                .operands(parser.resolve(indices, parser.context().types().index()))
                .result(type.elementOrSelf());
        parser.parseRegion(draft.addRegion(), List.of());
        parser.parseAttributes(draft);
    }

    static void printGeneric(OpPrinter printer, GenericAtomicRmwOp op) {
        printer.print(' ')
                .print(op.memref())
                .print('[')
                .printValues(op.indices())
                .print("] : ");
        printer.print(op.memref().type()).print(' ').printRegion(op.atomicBody(), true, true);
        printer.printAttributes(op.operation());
    }
}
