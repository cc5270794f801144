package dev.sluice.pass.nvvmtollvm.impl;

import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Contributes {@code convert-nvvm-to-llvm}. */
public final class NvvmToLlvmModule extends PluginModule {
    @Override
    protected void contribute() {
        pass(PassDefinition.named("convert-nvvm-to-llvm")
                .summary("Turns the nvvm operations that LLVM has no intrinsic for into inline PTX")
                .running(NvvmToLlvmModule::run));
    }

    private static void run(PassRun run) {
        List<Operation> candidates = new ArrayList<>();
        run.op().walk(op -> {
            if (op.as(InlinePtx.class) != null) {
                candidates.add(op);
            }
        });
        Builder builder = new Builder(run.context());
        boolean changed = false;
        for (Operation op : candidates) {
            Assembly assembly = Objects.requireNonNull(op.as(InlinePtx.class)).assembly(op);
            if (assembly != null) {
                new AssemblyCall(op, builder.at(op)).replace(assembly);
                changed = true;
            }
        }
        run.changedIf(changed);
    }
}
