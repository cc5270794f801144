package dev.sluice.dialect.func.impl;

import dev.sluice.dialect.func.CallIndirectOp;
import dev.sluice.dialect.func.FuncConstantOp;
import dev.sluice.dialect.func.FuncOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.FunctionSyntax;
import dev.sluice.ir.function.ParsedSignature;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** The custom syntax that no format can state. */
final class FuncSyntax {
    private FuncSyntax() {}

    static void parseFunction(OpParser parser, OpDraft draft) {
        FunctionSyntax.parseVisibility(parser, draft);
        FunctionSyntax.parseName(parser, draft);
        ParsedSignature signature = ParsedSignature.parse(parser, draft, false);
        draft.slot(FuncOp.FUNCTION_TYPE_SLOT, TypeAttr.of(signature.type()));
        FunctionSyntax.parseAttributes(parser, draft);
        FunctionSyntax.parseOptionalBody(parser, draft, signature.arguments());
    }

    static void printFunction(OpPrinter printer, FuncOp function) {
        Operation op = function.operation();
        FunctionType type = function.functionType();
        FunctionSyntax.printVisibility(printer, op);
        FunctionSyntax.printName(printer, op);
        FunctionSyntax.printSignature(printer, op, type.inputs(), false, type.results());
        FunctionSyntax.printAttributes(printer, op, SymbolTable.VISIBILITY);
        FunctionSyntax.printBody(printer, op);
    }

    static void parseIndirectCall(OpParser parser, OpDraft draft) {
        OpParser.OperandRef callee = parser.parseOperand();
        parser.expect('(');
        List<OpParser.OperandRef> arguments = parser.parseOperands();
        parser.expect(')');
        parser.parseAttributes(draft);
        parser.expect(':');
        int position = parser.position();
        if (!(parser.parseType() instanceof FunctionType type)) {
            throw parser.errorAt(position, "expected a function type, such as (i32) -> i32");
        }
        // A signature with a placeholder is not the callee's whole type, so it leaves that open too.
        Type calleeType = type;
        for (List<Type> part : List.of(type.inputs(), type.results())) {
            for (Type each : part) {
                calleeType = each.isPlaceholder() ? each : calleeType;
            }
        }
        draft.operand(parser.resolve(callee, calleeType))
                .operands(parser.resolve(arguments, type.inputs()))
                .results(type.results());
    }

    static void printIndirectCall(OpPrinter printer, CallIndirectOp op) {
        printer.print(' ')
                .print(op.callee())
                .print('(')
                .printValues(op.calleeOperands())
                .print(')');
        printer.printAttributes(op.operation()).print(" : ").print(op.callee().type());
    }

    static void nameConstant(FuncConstantOp op, ValueNamer namer) {
        namer.name(op.result(), "f");
    }
}
