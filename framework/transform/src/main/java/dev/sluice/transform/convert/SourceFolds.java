package dev.sluice.transform.convert;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.transform.rewrite.Folding;
import java.util.ArrayList;
import java.util.List;

/**
 * The folding that opens a named conversion. To give what MLIR's passes give, each folder sees the source as it was: no
 * definition is converted yet, and no other fold has been applied.
 */
final class SourceFolds {
    private final ConversionTable table;
    private final Conversion conversion;
    private final List<Operation> ops = new ArrayList<>();
    private final List<Foldable> folds = new ArrayList<>();
    private boolean changed;

    private SourceFolds(ConversionTable table, Conversion conversion) {
        this.table = table;
        this.conversion = conversion;
    }

    /** Folds those of {@code candidates} that fold, and says whether any did. */
    static boolean apply(List<Operation> candidates, ConversionTable table, Conversion conversion) {
        SourceFolds source = new SourceFolds(table, conversion);
        for (Operation op : candidates) {
            source.find(op);
        }
        // Users go first, so that a value which one folds to is still there.
        for (int i = source.ops.size() - 1; i >= 0; i--) {
            source.replace(source.ops.get(i), source.folds.get(i));
        }
        return source.changed;
    }

    private void find(Operation op) {
        Foldable folded = op.kind().fold(op);
        if (folded != null && Folding.isInPlace(folded, op)) {
            changed = true;
        } else if (folded != null) {
            ops.add(op);
            folds.add(folded);
        }
    }

    private void replace(Operation op, Foldable folded) {
        List<? extends Foldable> each = folded instanceof Foldable.Results results ? results.each() : List.of(folded);
        for (int i = 0; i < each.size(); i++) {
            if (!isUsable(each.get(i), op, i)) {
                return;
            }
        }
        conversion.begin(op);
        changed |= Folding.replace(op, folded, conversion) == Folding.Outcome.REPLACED;
    }

    private boolean isUsable(Foldable folded, Operation op, int result) {
        if (!(folded instanceof Attribute value)) {
            // A definition can come later in the text than its use, and so be gone.
            Operation definition = ((Value) folded).definingOp();
            return definition == null || definition.mark() != Marks.ERASED;
        }
        // A pass that converts types must not leave a constant of its own making unconverted.
        Value probe = new Builder(op.context())
                .constant(op.kind(), value, op.result(result).type());
        Operation constant = probe == null ? null : probe.definingOp();
        return constant != null
                && (!table.types().hasRules() || table.get(constant.kind()).turn != ConversionTable.Turn.NEVER);
    }
}
