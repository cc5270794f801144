package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Callable;
import java.util.List;

/** Lets the inliner work on {@code llvm.func}, where that needs no more than copying the body. */
final class FunctionBody implements Callable {
    @Override
    public List<Type> argumentTypes(Operation op) {
        return Funcs.typeOf(op).params();
    }

    @Override
    public List<Type> resultTypes(Operation op) {
        return LlvmTypes.results(Funcs.typeOf(op));
    }

    @Override
    public void setTypes(Operation op, List<Type> arguments, List<Type> results) {
        Type result = results.isEmpty() ? VoidType.of(op.context()) : results.get(0);
        op.setAttribute(
                Functions.TYPE,
                TypeAttr.of(
                        LlvmFunctionType.of(result, arguments, Funcs.typeOf(op).varArg())));
    }

    @Override
    public boolean isInlinable(Operation op) {
        LlvmFuncOp function = LlvmFuncOp.cast(op);
        LlvmFunctionType type = Funcs.typeOf(op);
        if (function.noInline()
                || type.varArg()
                || function.personality() != null
                || function.garbageCollector() != null
                || function.passthrough() != null
                || mayBeReplaced(function.linkage())) {
            return false;
        }
        for (int i = 0; i < type.params().size(); i++) {
            // The callee works on its own copy of such an argument.
            if (Functions.argumentAttributes(op, i).get("llvm.byval") != null) {
                return false;
            }
        }
        return !isTiedToFunction(function.body());
    }

    private static boolean mayBeReplaced(Linkage linkage) {
        return linkage == Linkage.WEAK || linkage == Linkage.LINKONCE;
    }

    // Inlined into a loop, a stack allocation would grow the caller's stack on each turn. A block's address
    // names its function.
    private static boolean isTiedToFunction(Region body) {
        for (Block block : body) {
            for (Operation op : block) {
                if (op.is(LlvmOps.ALLOCA) || op.is(LlvmOps.BLOCKTAG)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void branch(Builder builder, Block target, List<Value> operands) {
        new LlvmBuilder(builder).br(operands, target);
    }
}
