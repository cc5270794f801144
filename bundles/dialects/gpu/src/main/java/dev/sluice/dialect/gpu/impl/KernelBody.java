package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Callable;
import java.util.List;

/** Lets calls be inlined into a {@code gpu.func}. Its own body never is, since that may take buffers too. */
final class KernelBody implements Callable {
    @Override
    public List<Type> argumentTypes(Operation op) {
        return GpuFuncOp.cast(op).functionType().inputs();
    }

    @Override
    public List<Type> resultTypes(Operation op) {
        return GpuFuncOp.cast(op).functionType().results();
    }

    @Override
    public boolean isInlinable(Operation op) {
        return false;
    }

    @Override
    public void branch(Builder builder, Block target, List<Value> operands) {
        throw new IllegalStateException("a gpu.func is never inlined");
    }
}
