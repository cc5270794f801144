package dev.sluice.dialect.func.impl;

import dev.sluice.dialect.cf.CfBuilder;
import dev.sluice.dialect.func.FuncOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.List;

/** Lets {@code func.func} be inlined. */
final class FuncCallable implements dev.sluice.transform.interfaces.Callable {
    @Override
    public List<Type> argumentTypes(Operation op) {
        return FuncOp.cast(op).functionType().inputs();
    }

    @Override
    public List<Type> resultTypes(Operation op) {
        return FuncOp.cast(op).functionType().results();
    }

    @Override
    public boolean isInlinable(Operation op) {
        return !FuncOp.cast(op).noInline();
    }

    @Override
    public void branch(Builder builder, Block target, List<Value> operands) {
        new CfBuilder(builder).br(operands, target);
    }
}
