package dev.sluice.transform.convert;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The unrealized casts of one conversion: making as few as it can, and removing those that cancel out. */
public final class Casts {
    /** Ends the search in a cycle of casts, which a graph region can hold. */
    private static final int LONGEST_CHAIN = 64;

    private final OpKind castKind;
    private final Builder builder;
    private final List<Operation> made = new ArrayList<>();
    /** For a value that is not converted yet, the cast that its converted users share. */
    private final Map<Value, Operation> views = new HashMap<>();

    Casts(Context context) {
        this.castKind = context.definitions().op(BuiltinOps.UNREALIZED_CONVERSION_CAST);
        this.builder = new Builder(context);
    }

    /** Removes every cast within {@code root} that is unused or undoes others, and says whether there was one. */
    public static boolean reconcile(Operation root) {
        Casts casts = new Casts(root.context());
        casts.adoptWithin(root);
        return casts.reconcile();
    }

    private void adoptWithin(Operation parent) {
        for (int i = 0; i < parent.regionCount(); i++) {
            for (Block block = parent.region(i).first(); block != null; block = block.next()) {
                for (Operation op = block.first(); op != null; op = op.next()) {
                    if (!adopt(op)) {
                        adoptWithin(op);
                    }
                }
            }
        }
    }

    /** Takes charge of {@code op} if it is a cast. */
    boolean adopt(Operation op) {
        if (op.kind() != castKind) {
            return false;
        }
        op.setMark(Marks.CAST);
        made.add(op);
        return true;
    }

    /** {@code value} as another type, for use at the insertion point of {@code user}. */
    Value view(Value value, Type type, Operation located, Builder user) {
        Operation definition = value.definingOp();
        if (definition != null
                && isSimpleCast(definition)
                && definition.operand(0).type() == type) {
            return definition.operand(0);
        }
        Operation known = views.get(value);
        if (known == null
                || known.mark() != Marks.CAST
                || known.operand(0) != value
                || known.result().type() != type) {
            known = cast(value, type, located);
            views.put(value, known);
        } else if (isAtOrAfter(known, user.insertionPoint().anchor())) {
            builder.afterValue(value).insert(known);
        }
        return known.result();
    }

    // Casts sit right behind their inputs, so only a builder that stands among them can be in front of one.
    private static boolean isAtOrAfter(Operation cast, @Nullable Operation anchor) {
        return anchor != null
                && anchor.mark() == Marks.CAST
                && anchor.block() == cast.block()
                && !cast.isBefore(anchor);
    }

    /** Has the users of {@code original}, which expect {@code expected}, use {@code replacement} of another type. */
    void redirect(Value original, Type expected, Value replacement, Operation located) {
        Value castBack = null;
        for (Use use = original.firstUse(), next; use != null; use = next) {
            next = use.next();
            Operation user = use.owner();
            if (user.mark() == Marks.CAST && isSimpleCast(user) && user.result().type() == replacement.type()) {
                // The cast stays until the end, since the running pattern may be holding its result.
                use.set(replacement);
                user.result().replaceAllUsesWith(replacement);
            } else {
                castBack = castBack != null
                        ? castBack
                        : cast(replacement, expected, located).result();
                use.set(castBack);
            }
        }
    }

    private boolean isSimpleCast(Operation op) {
        return op.kind() == castKind && op.operandCount() == 1 && op.resultCount() == 1;
    }

    private Operation cast(Value value, Type type, Operation located) {
        builder.afterValue(value).locatedAt(located);
        Operation cast = builder.create(builder.draft(castKind).operand(value).result(type));
        adopt(cast);
        return cast;
    }

    /** Removes those of its casts that are unused or undo others, and says whether there was one. */
    boolean reconcile() {
        for (Operation cast : made) {
            if (cast.mark() == Marks.CAST && !cast.isUnused()) {
                bypass(cast);
            }
        }
        boolean changed = false;
        List<Operation> survivors = new ArrayList<>();
        while (!made.isEmpty()) {
            Operation cast = made.remove(made.size() - 1);
            if (cast.mark() == Marks.CAST && cast.isUnused()) {
                erase(cast);
                changed = true;
            } else if (cast.mark() == Marks.CAST) {
                survivors.add(cast);
            }
        }
        for (Operation cast : survivors) {
            cast.setMark(Marks.NONE);
        }
        return changed;
    }

    private void erase(Operation cast) {
        for (int i = 0; i < cast.operandCount(); i++) {
            Operation input = cast.operand(i).definingOp();
            if (input != null && input.mark() == Marks.CAST) {
                made.add(input);
            }
        }
        cast.setMark(Marks.ERASED);
        cast.erase();
    }

    private void bypass(Operation cast) {
        Operation link = cast;
        for (int length = 0; link != null && length < LONGEST_CHAIN; length++) {
            if (takesTypesOf(link, cast)) {
                for (int i = 0; i < cast.resultCount(); i++) {
                    cast.result(i).replaceAllUsesWith(link.operand(i));
                }
                return;
            }
            link = inputCast(link);
        }
    }

    private static boolean takesTypesOf(Operation link, Operation cast) {
        boolean same = link.operandCount() == cast.resultCount();
        for (int i = 0; same && i < cast.resultCount(); i++) {
            same = link.operand(i).type() == cast.result(i).type();
        }
        return same;
    }

    /** The cast whose results are exactly the operands of {@code cast}. */
    private @Nullable Operation inputCast(Operation cast) {
        Operation input = cast.operandCount() == 0 ? null : cast.operand(0).definingOp();
        return input != null && input.kind() == castKind && input.results().equals(cast.operands()) ? input : null;
    }
}
