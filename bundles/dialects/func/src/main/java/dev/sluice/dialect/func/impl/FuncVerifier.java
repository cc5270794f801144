package dev.sluice.dialect.func.impl;

import dev.sluice.dialect.func.CallIndirectOp;
import dev.sluice.dialect.func.CallOp;
import dev.sluice.dialect.func.FuncConstantOp;
import dev.sluice.dialect.func.FuncOp;
import dev.sluice.dialect.func.ReturnOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.FunctionType;
import java.util.List;

/** Checks functions, and that calls and returns agree with them. */
final class FuncVerifier {
    private FuncVerifier() {}

    static void function(FuncOp op) {
        if (op.body().isEmpty() && SymbolTable.visibilityOf(op.operation()).equals("public")) {
            throw op.error("has no body, so it cannot be public; declare it 'private'");
        }
        Functions.verify(
                op.operation(), op.functionType().inputs(), op.functionType().results());
    }

    static void returnOp(ReturnOp op) {
        FuncOp function = FuncOp.cast(op.operation().block().region().owner());
        Functions.verifyTypes(
                op.operation(),
                "operand",
                op.operands(),
                "its function",
                function.functionType().results());
    }

    static void call(CallOp op, Symbols symbols) {
        verifyCall(op.operation(), op.operands(), typeOf(op.operation(), op.callee(), symbols));
    }

    static void indirectCall(CallIndirectOp op) {
        verifyCall(op.operation(), op.calleeOperands(), op.calleeType());
    }

    private static void verifyCall(Operation call, List<Value> arguments, FunctionType type) {
        Functions.verifyTypes(call, "argument", arguments, "the callee", type.inputs());
        Functions.verifyTypes(call, "result", call.results(), "the callee", type.results());
    }

    static void constant(FuncConstantOp op, Symbols symbols) {
        FunctionType type = typeOf(op.operation(), op.value(), symbols);
        if (type != op.result().type()) {
            throw op.error("gives " + op.result().type() + ", but @" + op.value() + " has the type " + type);
        }
    }

    private static FunctionType typeOf(Operation user, String name, Symbols symbols) {
        Operation symbol = symbols.lookup(user, name);
        if (symbol == null) {
            throw user.error("refers to @" + name + ", which is not defined");
        }
        if (!FuncOp.is(symbol)) {
            throw user.error("refers to @" + name + ", which is a '" + symbol.name() + "' and not a 'func.func'");
        }
        return FuncOp.cast(symbol).functionType();
    }
}
