package dev.sluice.ir.text;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Workers;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Prints the members of a module on several threads, a bounded batch at a time, and writes the text out in order. */
final class ParallelPrinting implements IntConsumer {
    private static final int MIN_MEMBERS = 8;
    private static final int MAX_OPS_PER_TASK = 32;
    private static final int TASKS_PER_THREAD = 16;

    private final List<Operation> ops = new ArrayList<>();
    private final Workers workers;
    private final OperationPrinter[] printers;
    private final int opsPerTask;
    private int batchStart;

    /** Whether a block is the body of a module with enough members to repay the threads. */
    static boolean suits(Block block) {
        Operation owner = block.region().owner();
        if (owner.isAttached() && !owner.has(Trait.SYMBOL_TABLE)) {
            return false;
        }
        int members = 0;
        for (Operation op = block.first(); op != null && members < MIN_MEMBERS; op = op.next()) {
            members += op.regionCount() > 0 ? 1 : 0;
        }
        return members == MIN_MEMBERS;
    }

    ParallelPrinting(OperationPrinter outer, Block block, @Nullable Operation end) {
        for (Operation op = block.first(); op != null && op != end; op = op.next()) {
            ops.add(op);
        }
        workers = block.region().owner().context().workers();
        printers = new OperationPrinter[Math.min(ops.size(), workers.threads() * TASKS_PER_THREAD)];
        for (int i = 0; i < printers.length; i++) {
            printers[i] = outer.fork();
        }
        opsPerTask = Math.min(MAX_OPS_PER_TASK, (ops.size() + printers.length - 1) / printers.length);
    }

    void printTo(OutputStream sink) {
        for (batchStart = 0; batchStart < ops.size(); batchStart += printers.length * opsPerTask) {
            workers.forEach(printers.length, this);
            for (OperationPrinter printer : printers) {
                printer.out.drainTo(sink);
            }
        }
    }

    @Override
    public void accept(int task) {
        int first = batchStart + task * opsPerTask;
        for (int i = first; i < Math.min(first + opsPerTask, ops.size()); i++) {
            printers[task].printLine(ops.get(i));
        }
    }
}
