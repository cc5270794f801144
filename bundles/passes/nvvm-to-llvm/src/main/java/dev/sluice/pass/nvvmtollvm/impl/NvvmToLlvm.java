package dev.sluice.pass.nvvmtollvm.impl;

import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Dominance;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Replaces each operation that gives its own PTX with an {@code llvm.inline_asm}. */
final class NvvmToLlvm implements Pass {
    private final boolean onlyUpdates;

    NvvmToLlvm(boolean onlyUpdates) {
        this.onlyUpdates = onlyUpdates;
    }

    @Override
    public void run(PassRun run) {
        List<Operation> candidates = new ArrayList<>();
        run.op().walk(op -> {
            if (op.as(InlinePtx.class) != null) {
                candidates.add(op);
            }
        });
        Builder builder = new Builder(run.context()).folding(false);
        Dominance dominance = new Dominance();
        boolean changed = false;
        for (Operation op : candidates) {
            Assembly assembly = Objects.requireNonNull(op.as(InlinePtx.class)).assembly(op);
            if (assembly != null && !(onlyUpdates && assembly.modified().isEmpty())) {
                replace(op, assembly, new AssemblyCall(op, builder.at(op)).create(assembly), dominance);
                changed = true;
            }
        }
        run.changedIf(changed);
    }

    private static void replace(Operation op, Assembly assembly, List<Value> outputs, Dominance dominance) {
        int next = 0;
        for (Value old : assembly.modified()) {
            Value updated = outputs.get(next++);
            for (Use use : old.uses()) {
                if (use.owner() != op && dominance.properlyDominates(op, use.owner())) {
                    use.set(updated);
                }
            }
        }
        for (Value result : op.results()) {
            result.replaceAllUsesWith(outputs.get(next++));
        }
        op.erase();
    }
}
