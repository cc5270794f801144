package dev.sluice.pass.gpuoutlining.impl;

import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.LaunchOp;
import dev.sluice.dialect.gpu.Launches;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Cloner;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the region of a {@code gpu.launch} into a {@code gpu.func}. */
final class LaunchBodies {
    private LaunchBodies() {}

    /** The values from outside that the region uses, in the order of their first uses, inner operations first. */
    static List<Value> captured(LaunchOp launch) {
        Set<Value> values = new LinkedHashSet<>();
        for (Block block : launch.body()) {
            for (Operation top : block) {
                top.walkPostOrder(op -> {
                    for (Value operand : op.operands()) {
                        if (!launch.body().contains(operand.block().region())) {
                            values.add(operand);
                        }
                    }
                });
            }
        }
        return List.copyOf(values);
    }

    /** Adds a kernel that takes {@code captured} to the end of a module. */
    static Operation toKernel(LaunchOp launch, List<Value> captured, String name, Operation module) {
        Context context = launch.context();
        Builder builder = new Builder(context).atEnd(module.region(0).entry()).locatedAt(launch.operation());
        GpuBuilder gpu = new GpuBuilder(builder);
        Type signature = FunctionType.of(context, Value.types(captured), List.of());
        GpuFuncOp kernel = gpu.func(
                signature,
                null,
                null,
                null,
                null,
                constants(Launches.blockSize(launch)),
                constants(Launches.gridSize(launch)),
                null);
        Operation op = kernel.operation();
        op.setAttribute(SymbolTable.NAME, StringAttr.of(context, name));
        op.setAttribute(Kernels.KERNEL, UnitAttr.of(context));
        op.setAttribute(
                Kernels.WORKGROUP_COUNT, IntegerAttr.of(context.types().i64(), Launches.workgroupCount(launch)));

        Block entry = builder.addBlock(kernel.body(), null, Value.types(captured));
        Cloner cloner = new Cloner().map(captured, List.copyOf(entry.arguments()));
        List<Value> arguments = launch.body().entry().arguments();
        int geometry = Launches.geometryCount(launch);
        for (int i = 0; i < arguments.size(); i++) {
            Value argument = arguments.get(i);
            cloner.map(
                    argument,
                    i < geometry
                            ? query(gpu, Launches.Triple.values()[i / 3], Dimension.values()[i % 3])
                            : entry.addArgument(argument.type(), argument.location()));
        }

        // The copy has no arguments, since all are mapped, and nothing branches to an entry block.
        Block copy = cloner.copyBlocks(launch.body(), kernel.body(), null);
        Rewriter rewriter = new Rewriter(context);
        rewriter.inlineBlock(copy, entry, null, List.of());
        for (Block block : kernel.body()) {
            Operation last = block.terminator();
            if (last.is(GpuOps.TERMINATOR)) {
                new GpuBuilder(rewriter.at(last)).returnOp(List.of());
                rewriter.erase(last);
            }
        }
        return op;
    }

    private static Value query(GpuBuilder gpu, Launches.Triple triple, Dimension axis) {
        return switch (triple) {
            case BLOCK_ID -> gpu.blockId(axis);
            case THREAD_ID -> gpu.threadId(axis);
            case GRID_SIZE -> gpu.gridDim(axis);
            case BLOCK_SIZE -> gpu.blockDim(axis);
            case CLUSTER_ID -> gpu.clusterId(axis);
            case CLUSTER_SIZE -> gpu.clusterDim(axis);
        };
    }

    /** Null unless all three are constants that a promise can hold. */
    private static int @Nullable [] constants(List<Value> sizes) {
        int[] known = new int[sizes.size()];
        for (int axis = 0; axis < known.length; axis++) {
            IntegerAttr size = sizes.get(axis).constantInteger();
            if (size == null || size.value() < 0 || size.value() > Integer.MAX_VALUE) {
                return null;
            }
            known[axis] = (int) size.value();
        }
        return known;
    }
}
