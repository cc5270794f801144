package dev.sluice.transform.pass;

import dev.sluice.ir.Operation;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import java.io.PrintStream;
import java.util.function.Predicate;

/** Prints the IR before and after the passes whose names are chosen. */
public final class IrDumper implements Instrumentation {
    private final Predicate<String> before;
    private final Predicate<String> after;
    private final PrintOptions options;
    private final PrintStream out;

    public IrDumper(Predicate<String> before, Predicate<String> after, PrintOptions options, PrintStream out) {
        this.before = before;
        this.after = after;
        this.options = options;
        this.out = out;
    }

    @Override
    public boolean needsOneThread() {
        return true;
    }

    @Override
    public void before(ScheduledPass pass, Operation op) {
        if (before.test(pass.name())) {
            dump("Before", pass, op);
        }
    }

    @Override
    public void after(ScheduledPass pass, Operation op, boolean changed, long nanos) {
        if (after.test(pass.name())) {
            dump("After", pass, op);
        }
    }

    private void dump(String when, ScheduledPass pass, Operation op) {
        out.print("// -----// IR Dump " + when + " " + pass.name() + " //----- //\n");
        IrText.print(op, options, out);
        out.print('\n');
        out.flush();
    }
}
