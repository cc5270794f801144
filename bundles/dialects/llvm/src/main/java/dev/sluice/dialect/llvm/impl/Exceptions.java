package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.InvokeOp;
import dev.sluice.dialect.llvm.LandingPadOp;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.ResumeOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The rules of throwing and catching, and the text of a landing pad. */
final class Exceptions {
    private Exceptions() {}

    static void verifyInvoke(InvokeOp invoke) {
        Operation op = invoke.operation();
        CallChecks.call(invoke);
        Branches.verifyEdge(op, 0, invoke.normalDestOperands());
        Branches.verifyEdge(op, 1, invoke.unwindDestOperands());
        Branches.verifyWeights(op, invoke.branchWeights());
        Operation first = op.successor(1).first();
        if (first == null || !LandingPadOp.is(first)) {
            throw op.error("needs the block that it unwinds to to start with 'llvm.landingpad'");
        }
    }

    static void verifyLandingPad(LandingPadOp pad) {
        Operation function = pad.operation().parentOp();
        if (function != null
                && LlvmFuncOp.is(function)
                && LlvmFuncOp.cast(function).personality() == null) {
            throw pad.error("needs its function to have a 'personality'");
        }
        if (!pad.cleanup() && pad.clauses().isEmpty()) {
            throw pad.error("needs 'cleanup' or at least one clause");
        }
        for (Value clause : pad.clauses()) {
            Operation source = clause.definingOp();
            if (source != null && source.is(LlvmOps.BITCAST)) {
                source = source.operand(0).definingOp();
            }
            if (!ArrayType.is(clause.type())
                    && (source == null || !(source.is(LlvmOps.MLIR_ADDRESSOF) || source.is(LlvmOps.MLIR_ZERO)))) {
                throw pad.error("can catch only the address of a global, or null");
            }
        }
    }

    /** All landing pads and resumes of a function must agree on what an exception is. */
    static void verifyOneType(LlvmFuncOp function) {
        if (function.personality() == null) {
            return;
        }
        Type agreed = null;
        for (Block block : function.body()) {
            for (Operation op : block) {
                if (LandingPadOp.is(op) || ResumeOp.is(op)) {
                    Type type =
                            ResumeOp.is(op) ? op.operand(0).type() : op.result().type();
                    if (agreed != null && type != agreed) {
                        throw function.error("needs one type for its exceptions, but has " + agreed + " and " + type);
                    }
                    agreed = type;
                }
            }
        }
    }

    static void parseLandingPad(OpParser parser, OpDraft draft) {
        draft.attribute("cleanup", parser.accept("cleanup") ? UnitAttr.of(parser.context()) : null);
        List<Value> clauses = new ArrayList<>();
        while (parser.accept('(')) {
            if (!parser.accept("catch") && !parser.accept("filter")) {
                throw parser.expected("'catch' or 'filter'");
            }
            OpParser.OperandRef clause = parser.parseOperand();
            parser.expect(':');
            clauses.add(parser.resolve(clause, parser.parseType()));
            parser.expect(')');
        }
        parser.parseAttributes(draft.operands(clauses));
        parser.expect(':');
        draft.result(parser.parseType());
    }

    static void printLandingPad(OpPrinter printer, LandingPadOp pad) {
        printer.print(pad.cleanup() ? " cleanup" : "");
        for (Value clause : pad.clauses()) {
            printer.print(ArrayType.is(clause.type()) ? " (filter " : " (catch ")
                    .print(clause);
            printer.print(" : ").print(clause.type()).print(')');
        }
        printer.printAttributes(pad.operation(), "cleanup")
                .print(" : ")
                .print(pad.res().type());
    }
}
