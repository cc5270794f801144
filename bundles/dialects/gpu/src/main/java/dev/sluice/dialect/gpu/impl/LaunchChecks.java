package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AddressSpace;
import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.LaunchFuncOp;
import dev.sluice.dialect.gpu.LaunchOp;
import dev.sluice.dialect.gpu.Launches;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.IndexType;
import org.jspecify.annotations.Nullable;

/** The rules for launching a region or a kernel. */
final class LaunchChecks {
    private LaunchChecks() {}

    static void verifyLaunch(LaunchOp launch) {
        verifyClusters(launch, launch.clusterSizeX(), launch.clusterSizeY(), launch.clusterSizeZ());
    }

    private static void verifyClusters(OpView launch, @Nullable Value x, @Nullable Value y, @Nullable Value z) {
        if ((x == null) != (y == null) || (x == null) != (z == null)) {
            throw launch.error("needs three cluster sizes or none");
        }
        if (x != null && y != null && z != null && (x.type() != y.type() || x.type() != z.type())) {
            throw launch.error("needs cluster sizes of one type");
        }
    }

    static void verifyBody(LaunchOp launch) {
        int geometry = Launches.geometryCount(launch);
        int buffers = Launches.workgroupCount(launch);
        if (launch.body().isEmpty() || buffers < 0 || launch.body().entry().argumentCount() - geometry < buffers) {
            throw launch.error(
                    "needs a region with " + geometry + " arguments for positions and sizes, and then its buffers");
        }
        for (Value argument : launch.body().entry().arguments().subList(0, geometry)) {
            if (!(argument.type() instanceof IndexType)) {
                throw launch.error("needs positions and sizes of type index, but its region takes " + argument.type());
            }
        }
        FuncChecks.verifyBuffers(launch.operation(), Launches.workgroupBuffers(launch), AddressSpace.WORKGROUP);
        FuncChecks.verifyBuffers(launch.operation(), Launches.privateBuffers(launch), AddressSpace.PRIVATE);
        for (Block block : launch.body()) {
            Operation last = block.terminator();
            if (last.successorCount() == 0 && !last.is(GpuOps.TERMINATOR)) {
                throw last.error("cannot end a block of a gpu.launch; use gpu.terminator or a branch");
            }
        }
    }

    static void verifyLaunchFunc(LaunchFuncOp launch) {
        Operation module = launch.operation().enclosing("builtin.module");
        if (module == null || !(module.attribute(Launches.CONTAINER) instanceof UnitAttr)) {
            throw launch.error("needs the attribute '" + Launches.CONTAINER + "' on the nearest module around it");
        }
        verifyClusters(launch, launch.clusterSizeX(), launch.clusterSizeY(), launch.clusterSizeZ());
    }

    /** Holds each launch of a container to the kernel that it names. */
    static void verifyContainer(Operation container) {
        Symbols symbols = new Symbols();
        for (Operation function : container.region(0).entry()) {
            if (!function.has(Trait.SYMBOL_TABLE)) {
                function.walk(op -> {
                    if (op.is(GpuOps.LAUNCH_FUNC)) {
                        verifyKernel(LaunchFuncOp.cast(op), op.parentOp() == function, container, symbols);
                    }
                });
            }
        }
    }

    /** MLIR looks only at the top level of a function, so a deeper launch may name a module that is not there. */
    private static void verifyKernel(LaunchFuncOp launch, boolean topLevel, Operation container, Symbols symbols) {
        SymbolRefAttr name = launch.kernel();
        Operation module = symbols.table(container).lookup(name.root());
        if (module == null ? !topLevel : module.is(GpuOps.BINARY)) {
            return;
        }
        if (module == null || !module.is(GpuOps.MODULE)) {
            throw launch.error(
                    "launches " + name + ", but there is no gpu.module or gpu.binary named '" + name.root() + "'");
        }
        Operation kernel = symbols.lookupIn(container, name);
        if (kernel == null || kernel.attribute(Functions.TYPE) == null) {
            throw launch.error(
                    "launches " + name + (kernel == null ? ", which is not defined" : ", which is not a function"));
        }
        if (!Kernels.isKernel(kernel)) {
            throw launch.error("launches " + name + ", which is not marked as a kernel");
        }
        // Once lowered, a kernel takes each memref as several arguments.
        if (kernel.is(GpuOps.FUNC)) {
            Functions.verifyTypes(
                    launch.operation(),
                    "argument",
                    launch.kernelOperands(),
                    "its kernel",
                    GpuFuncOp.cast(kernel).functionType().inputs());
        }
    }
}
