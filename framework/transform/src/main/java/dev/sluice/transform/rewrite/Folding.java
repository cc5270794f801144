package dev.sluice.transform.rewrite;

import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies an operation's folder to the IR. */
public final class Folding {
    /** What {@link #fold} did. */
    public enum Outcome {
        NOTHING,
        IN_PLACE,
        REPLACED
    }

    private Folding() {}

    /** Folds {@code op}, making in front of it any constants that replace it. */
    public static Outcome fold(Operation op, Rewriter rewriter) {
        Foldable folded = op.has(Trait.CONSTANT) ? null : op.kind().fold(op);
        if (folded == null) {
            return Outcome.NOTHING;
        }
        if (isInPlace(folded, op)) {
            rewriter.modified(op);
            return Outcome.IN_PLACE;
        }
        return replace(op, folded, rewriter);
    }

    /** Whether what a folder returned means that the operation stays. */
    public static boolean isInPlace(Foldable folded, Operation op) {
        return folded == Foldable.IN_PLACE || (op.resultCount() == 1 && folded == op.result());
    }

    /** Replaces {@code op} with what its folder returned, unless its dialect cannot make some constant of that. */
    public static Outcome replace(Operation op, Foldable folded, Rewriter rewriter) {
        rewriter.at(op);
        if (folded instanceof Foldable.Results results) {
            return replaceAll(op, results.each(), rewriter);
        }
        Value replacement = materialize(folded, op, 0, rewriter);
        if (replacement == null) {
            return Outcome.NOTHING;
        }
        rewriter.replace(op, replacement);
        return Outcome.REPLACED;
    }

    private static Outcome replaceAll(Operation op, List<? extends Foldable> each, Rewriter rewriter) {
        Operation before = op.previous();
        List<Value> replacements = new ArrayList<>(each.size());
        for (Foldable folded : each) {
            Value replacement = materialize(folded, op, replacements.size(), rewriter);
            if (replacement == null) {
                for (Operation made = op.previous(); made != before && made != null; made = op.previous()) {
                    rewriter.erase(made);
                }
                return Outcome.NOTHING;
            }
            replacements.add(replacement);
        }
        rewriter.replace(op, replacements);
        return Outcome.REPLACED;
    }

    private static @Nullable Value materialize(Foldable folded, Operation op, int result, Rewriter rewriter) {
        return folded instanceof Attribute constant
                ? rewriter.constant(op.kind(), constant, op.result(result).type())
                : (Value) folded;
    }
}
