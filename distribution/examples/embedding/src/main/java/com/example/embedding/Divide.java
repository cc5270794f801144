package com.example.embedding;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** The kernel {@code data[i] /= divisor}, made with the typed builders. */
public final class Divide {
    private Divide() {}

    public static Operation build(Context context) {
        Operation module = IrText.parseModule(context, "module {}");
        Builder builder = new Builder(context).atEnd(module.region(0).entry());
        GpuBuilder gpu = new GpuBuilder(builder);
        ArithBuilder arith = new ArithBuilder(builder);
        MemrefBuilder memref = new MemrefBuilder(builder);

        builder.addBlock(gpu.module("divide").operation().region(0), null, List.of());
        List<Type> parameters = List.of(context.types().f32(), MemRefType.of(context.types().f32(), 256));
        GpuFuncOp kernel = gpu.func(FunctionType.of(context, parameters, List.of()));
        kernel.operation().setAttribute("sym_name", StringAttr.of(context, "divide"));
        kernel.operation().setAttribute("gpu.kernel", UnitAttr.of(context));

        Block body = builder.addBlock(kernel.body(), null, parameters);
        Value divisor = body.argument(0);
        Value data = body.argument(1);
        List<Value> i = List.of(gpu.threadId(Dimension.X));
        memref.store(arith.divf(memref.load(data, i), divisor), data, i);
        gpu.returnOp(List.of());
        return module;
    }
}
