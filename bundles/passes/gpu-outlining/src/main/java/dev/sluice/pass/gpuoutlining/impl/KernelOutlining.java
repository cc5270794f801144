package dev.sluice.pass.gpuoutlining.impl;

import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.LaunchFuncOp;
import dev.sluice.dialect.gpu.LaunchOp;
import dev.sluice.dialect.gpu.Launches;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.IrText;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Replaces each {@code gpu.launch} with a {@code gpu.launch_func}, and finds its kernel a module. */
final class KernelOutlining implements Pass {
    private final String dataLayout;

    KernelOutlining(String dataLayout) {
        this.dataLayout = dataLayout;
    }

    @Override
    public void run(PassRun run) {
        Operation container = run.op();
        List<LaunchOp> launches = new ArrayList<>();
        for (Operation function : container.region(0).entry()) {
            if (function.is(GpuOps.MODULE)) {
                // Only the host launches, and most inputs are all device code.
                continue;
            }
            function.walkPostOrder(op -> {
                if (op.is(GpuOps.LAUNCH)) {
                    launches.add(LaunchOp.cast(op));
                }
            });
        }
        run.changedIf(!launches.isEmpty());
        if (launches.isEmpty()) {
            return;
        }
        container.setAttribute(Launches.CONTAINER, UnitAttr.of(run.context()));
        Attribute layout = dataLayout.isEmpty() ? null : IrText.parseAttribute(run.context(), dataLayout);
        Symbols symbols = new Symbols();
        Map<Operation, Operation> lastModuleAfter = new HashMap<>();
        for (LaunchOp launch : launches) {
            Operation function = launch.operation().enclosing(Trait.SYMBOL);
            Operation owner = function == null ? null : function.parentOp();
            if (function == null || owner == null || !owner.is("builtin.module") || !container.contains(owner)) {
                throw launch.error("can be outlined only from a function of a builtin.module");
            }
            owner.setAttribute(Launches.CONTAINER, UnitAttr.of(run.context()));
            String name = Objects.requireNonNullElse(launch.function(), SymbolTable.nameOf(function) + "_kernel");
            SymbolTable hostSymbols = symbols.table(owner);
            Operation module = launch.module() == null ? null : hostSymbols.lookup(launch.module());
            if (module == null || !module.is(GpuOps.MODULE)) {
                Builder builder = new Builder(run.context())
                        .after(lastModuleAfter.getOrDefault(function, function))
                        .locatedAt(launch.operation());
                module = new GpuBuilder(builder)
                        .module(Objects.requireNonNullElse(launch.module(), name))
                        .operation();
                module.region(0).addBlock();
                hostSymbols.insert(module);
                lastModuleAfter.put(function, module);
            }
            if (layout != null) {
                module.setAttribute("dlti.dl_spec", layout);
            }
            outline(launch, name, hostSymbols, symbols.table(module));
        }
    }

    private static void outline(LaunchOp launch, String name, SymbolTable hostSymbols, SymbolTable deviceSymbols) {
        Operation op = launch.operation();
        List<Value> captured = LaunchBodies.captured(launch);
        Operation kernel = LaunchBodies.toKernel(launch, captured, name, deviceSymbols.owner());
        SymbolRefAttr reference = SymbolRefAttr.of(
                op.context(), GpuModuleOp.cast(deviceSymbols.owner()).symName(), deviceSymbols.insert(kernel));
        copyReferenced(kernel, hostSymbols, deviceSymbols);

        Rewriter rewriter = new Rewriter(op.context());
        Value token = launch.asyncToken();
        LaunchFuncOp call = new GpuBuilder(rewriter.at(op))
                .launchFunc(
                        token != null,
                        launch.asyncDependencies(),
                        launch.gridSizeX(),
                        launch.gridSizeY(),
                        launch.gridSizeZ(),
                        launch.blockSizeX(),
                        launch.blockSizeY(),
                        launch.blockSizeZ(),
                        launch.clusterSizeX(),
                        launch.clusterSizeY(),
                        launch.clusterSizeZ(),
                        launch.dynamicSharedMemorySize(),
                        captured,
                        null,
                        reference);
        rewriter.replace(op, call.operation().results());
    }

    /** Gives the kernel's module a copy of each symbol of the host's that the kernel reaches. */
    private static void copyReferenced(Operation kernel, SymbolTable hostSymbols, SymbolTable deviceSymbols) {
        Deque<Operation> pending = new ArrayDeque<>(List.of(kernel));
        while (!pending.isEmpty()) {
            pending.pop()
                    .walk(op -> SymbolTable.forEachReference(op, reference -> {
                        Operation original = hostSymbols.lookup(reference.leaf());
                        if (original != null
                                && !original.has(Trait.SYMBOL_TABLE)
                                && deviceSymbols.lookup(reference.leaf()) == null) {
                            Operation copy = original.copy();
                            deviceSymbols.insert(copy);
                            pending.push(copy);
                        }
                    }));
        }
    }
}
