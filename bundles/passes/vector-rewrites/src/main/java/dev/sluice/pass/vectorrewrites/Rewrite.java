package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.vector.Shapes;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import java.util.ArrayList;
import java.util.List;

/** Runs a pattern with a builder that folds, and then erases the vectors that only the rewritten operation needed. */
final class Rewrite implements ConversionPattern {
    private final ConversionPattern pattern;

    Rewrite(ConversionPattern pattern) {
        this.pattern = pattern;
    }

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        Shapes.requireFixed(op);
        List<Value> released = new ArrayList<>(op.operands());
        conversion.folding(true);
        if (!pattern.apply(op, conversion)) {
            return false;
        }
        while (!released.isEmpty()) {
            Value value = released.remove(released.size() - 1);
            Operation definition = value.type() instanceof VectorType ? value.definingOp() : null;
            if (definition != null && isDead(definition) && conversion.root().contains(definition)) {
                released.addAll(definition.operands());
                conversion.erase(definition);
            }
        }
        return true;
    }

    /** The conversion may use one of its casts again, and removes those itself. */
    private static boolean isDead(Operation op) {
        return op.isAttached() && op.has(Trait.PURE) && op.isUnused() && !op.is(BuiltinOps.UNREALIZED_CONVERSION_CAST);
    }
}
