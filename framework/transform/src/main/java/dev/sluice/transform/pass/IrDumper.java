package dev.sluice.transform.pass;

import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import java.io.PrintStream;
import java.util.function.Predicate;

/** Prints the IR before and after the passes whose names are chosen. */
public final class IrDumper implements Instrumentation {
    private final Predicate<String> before;
    private final Predicate<String> after;
    private final Choices choices;
    private final PrintOptions options;
    private final PrintStream out;
    private String textBefore = "";

    /** Which dumps after a pass are wanted, and whether a dump shows the whole module. */
    public record Choices(boolean onlyAfterChange, boolean onlyAfterFailure, boolean wholeModule) {}

    public IrDumper(Predicate<String> before, Predicate<String> after, PrintOptions options, PrintStream out) {
        this(before, after, new Choices(false, false, false), options, out);
    }

    public IrDumper(
            Predicate<String> before, Predicate<String> after, Choices choices, PrintOptions options, PrintStream out) {
        this.before = before;
        this.after = after;
        this.choices = choices;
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
            dump("Before " + pass.name(), op, options);
        }
        if (choices.onlyAfterChange() && after.test(pass.name())) {
            textBefore = fullText(op);
        }
    }

    @Override
    public void after(ScheduledPass pass, Operation op, boolean changed, long nanos) {
        // A pass that does not say counts as having changed something, so only the text can tell.
        if (after.test(pass.name())
                && !choices.onlyAfterFailure()
                && (!choices.onlyAfterChange() || (changed && !fullText(op).equals(textBefore)))) {
            dump("After " + pass.name(), op, options);
        }
    }

    @Override
    public void failed(ScheduledPass pass, Operation op) {
        if (after.test(pass.name())) {
            // Custom syntax relies on valid IR.
            dump(
                    "After " + pass.name() + " Failed",
                    op,
                    new PrintOptions(true, options.debugInfo(), options.localScope()));
        }
    }

    private static String fullText(Operation op) {
        return IrText.print(op, new PrintOptions(true, true, true));
    }

    private void dump(String title, Operation op, PrintOptions form) {
        Operation shown = op;
        String scope = "";
        if (choices.wholeModule()) {
            String name = SymbolTable.nameOf(op);
            scope = " ('" + op.name() + "' operation" + (name == null ? "" : ": @" + name) + ")";
            for (Operation parent = op.parentOp(); parent != null; parent = parent.parentOp()) {
                shown = parent;
            }
        }
        out.print("// -----// IR Dump " + title + scope + " //----- //\n");
        IrText.print(shown, form, out);
        out.print('\n');
        out.flush();
    }
}
