package dev.sluice.ir.text;

import dev.sluice.ir.Block;
import dev.sluice.ir.Interned;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.definition.OpDefinition;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tries an operation's custom syntax near a placeholder, to see whether the text would read back as the same. */
final class SyntaxTrial extends BaseOpPrinter {
    private final Set<Type> shown = new HashSet<>();

    private SyntaxTrial(PrintOptions options) {
        super(new Aliases(), options);
    }

    static boolean succeeds(Operation op, PrintOptions options) {
        SyntaxTrial trial = new SyntaxTrial(options);
        trial.current = op;
        OpDefinition definition = op.kind().definition();
        try {
            definition.print(trial, op);
        } catch (RuntimeException unprepared) {
            // The verifier has skipped the rules on which the syntax may rely.
            return false;
        }
        boolean hasOwn = Placeholders.isAmong(op.results());
        for (int i = 0; i < op.operandCount(); i++) {
            Type type = op.operand(i).type();
            hasOwn |= type.isPlaceholder() && (trial.shown.contains(type) || Placeholders.writtenType(op, i) == type);
        }
        return (!hasOwn || definition.readsPlaceholders()) && definition.recoversTypes(op, trial.shown);
    }

    @Override
    void printItem(Interned item) {
        if (item instanceof FunctionType function) {
            shown.addAll(function.inputs());
            shown.addAll(function.results());
        }
        if (item instanceof Type type) {
            shown.add(type);
        }
    }

    @Override
    public OpPrinter print(Value value) {
        return this;
    }

    @Override
    public OpPrinter print(Block successor) {
        return this;
    }

    @Override
    public OpPrinter printArgument(Value argument, @Nullable DictionaryAttr attributes) {
        return this;
    }

    @Override
    public OpPrinter printRegion(Region region, boolean entryArguments, boolean terminators) {
        if (!terminators && !region.isEmpty()) {
            Operation hidden = region.entry().last();
            if (hidden != null && hidden.has(Trait.TERMINATOR) && hidden.operandCount() > 0) {
                throw new IllegalStateException("the syntax would hide a terminator's operands");
            }
        }
        return this;
    }

    @Override
    public OpPrinter newline() {
        return this;
    }
}
