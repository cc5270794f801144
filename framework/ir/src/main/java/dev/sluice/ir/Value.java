package dev.sluice.ir;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** An SSA value: the result of an operation or the argument of a block. */
public abstract sealed class Value implements Foldable permits OpResult, BlockArgument {
    // An identity hash costs a call into the JVM, and most values are looked up in some table.
    private final int hash = ThreadLocalRandom.current().nextInt();
    private Type type;

    @Nullable
    Use firstUse;

    Value(Type type) {
        this.type = type;
    }

    public final Type type() {
        return type;
    }

    public final void setType(Type type) {
        this.type = type;
    }

    public final Context context() {
        return type.context();
    }

    /** The position among its operation's results or its block's arguments. */
    public abstract int index();

    /** The operation whose result this is, or null for a block argument. */
    public abstract @Nullable Operation definingOp();

    /** The block that defines this value. */
    public abstract Block block();

    public abstract Location location();

    /** The operation whose result this is, if it has the given name. */
    public final @Nullable Operation definedBy(String opName) {
        Operation op = definingOp();
        return op != null && op.is(opName) ? op : null;
    }

    /** The value of the constant operation that defines this, if one does. */
    public final @Nullable Attribute constant() {
        Operation op = definingOp();
        return op != null && op.has(Trait.CONSTANT) ? op.kind().constantValue(op) : null;
    }

    /** As {@link #constant}, for scalar integers and indices. */
    public final @Nullable IntegerAttr constantInteger() {
        return constant() instanceof IntegerAttr integer ? integer : null;
    }

    /** The head of the list of uses, newest first; {@link Use#next} continues it. */
    public final @Nullable Use firstUse() {
        return firstUse;
    }

    public final boolean isUnused() {
        return firstUse == null;
    }

    public final boolean hasOneUse() {
        return firstUse != null && firstUse.next() == null;
    }

    /** A snapshot of the uses, safe to change while iterating. */
    public final List<Use> uses() {
        List<Use> uses = new ArrayList<>();
        for (Use use = firstUse; use != null; use = use.next()) {
            uses.add(use);
        }
        return uses;
    }

    public final void replaceAllUsesWith(Value replacement) {
        if (replacement != this) {
            for (Use use = firstUse; use != null; use = firstUse) {
                use.set(replacement);
            }
        }
    }

    /** The types of some values. */
    public static List<Type> types(List<? extends Value> values) {
        List<Type> types = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            types.add(values.get(i).type());
        }
        return types;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return hash;
    }
}
