package dev.sluice.dialect.gpu;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.transform.pass.Artifact;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.List;

/** How a back end finds the modules to compile, and delivers what it made of them. */
public final class GpuModules {
    private GpuModules() {}

    /** The modules that are {@code root} or lie in symbol tables within it, in the order of the text. */
    public static List<GpuModuleOp> within(Operation root) {
        List<GpuModuleOp> modules = new ArrayList<>();
        collect(root, modules);
        return modules;
    }

    private static void collect(Operation op, List<GpuModuleOp> modules) {
        if (op.is(GpuOps.MODULE)) {
            modules.add(GpuModuleOp.cast(op));
        } else if (op.has(Trait.SYMBOL_TABLE) && !op.region(0).isEmpty()) {
            for (Operation child : op.region(0).entry()) {
                collect(child, modules);
            }
        }
    }

    /** Emits code as the artifact of the module and its current target's chip. Assembly is text; all else is not. */
    public static void emit(PassRun run, GpuModuleOp module, ObjectFormat format, String extension, byte[] code) {
        String chip = Targets.chip(requireTarget(module));
        Location location = module.operation().location();
        run.emit(
                format == ObjectFormat.ASSEMBLY
                        ? Artifact.text(module.symName(), chip, extension, code, location)
                        : Artifact.binary(module.symName(), chip, extension, code, location));
    }

    /**
     * Replaces the module with a {@code gpu.binary} that holds code for its current target. That changes the module's
     * parent, so the pass must run on that, and call this from one thread.
     */
    public static void embed(PassRun run, GpuModuleOp module, ObjectFormat format, byte[] code) {
        Operation old = module.operation();
        if (old == run.op()) {
            throw module.error("cannot be replaced with a gpu.binary by a pass that is nested on it; "
                    + "run that pass on the enclosing module");
        }
        Context context = module.context();
        Attribute object =
                ObjectAttr.of(context, requireTarget(module), format, StringAttr.ofBytes(context, code), null, null);
        Attribute handler = module.offloadingHandler();
        Builder builder = new Builder(context).at(old);
        builder.create(builder.draft(GpuOps.BINARY)
                .slot(BinaryOp.SYM_NAME_SLOT, StringAttr.of(context, module.symName()))
                .slot(BinaryOp.OFFLOADING_HANDLER_SLOT, handler != null ? handler : SelectObjectAttr.of(context, null))
                .slot(BinaryOp.OBJECTS_SLOT, ArrayAttr.of(context, List.of(object))));
        old.erase();
    }

    private static DialectAttr requireTarget(GpuModuleOp module) {
        DialectAttr target = Targets.current(module.operation());
        if (target == null) {
            throw module.error("has no target; attach one before compiling it");
        }
        return target;
    }
}
