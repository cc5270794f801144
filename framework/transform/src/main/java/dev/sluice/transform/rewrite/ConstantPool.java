package dev.sluice.transform.rewrite;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps one of each constant, at the start of a region. */
final class ConstantPool {
    private final Region home;
    private final Map<Key, Operation> constants = new HashMap<>();
    /** The last of the constants that open the entry block. */
    private @Nullable Operation lastKept;

    private boolean changed;

    private static final class Key {
        private final String dialect;
        private final Attribute value;
        private final Type type;

        Key(String dialect, Attribute value, Type type) {
            this.dialect = dialect;
            this.value = value;
            this.type = type;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && value == key.value && type == key.type && dialect.equals(key.dialect);
        }

        @Override
        public int hashCode() {
            return 31 * value.hashCode() + type.hashCode();
        }
    }

    ConstantPool(Region home) {
        this.home = home;
    }

    /** Whether the constants within an operation stay there. */
    static boolean isHome(Operation op) {
        return op.has(Trait.ISOLATED_FROM_ABOVE) || !op.kind().isRegistered();
    }

    /** Moves a constant into the pool and returns true, or replaces it with its twin there and returns false. */
    boolean keep(Operation op) {
        Attribute value = op.resultCount() == 1 ? op.result().constant() : null;
        if (value == null) {
            return true;
        }
        Operation twin = constants.putIfAbsent(
                new Key(op.kind().dialectName(), value, op.result().type()), op);
        if (twin != null) {
            op.result().replaceAllUsesWith(twin.result());
            op.erase();
            changed = true;
            return false;
        }
        Block entry = home.entry();
        if (op.block() == entry && op.previous() == lastKept) {
            lastKept = op;
        } else {
            entry.insertBefore(entry.first(), op);
            lastKept = lastKept == null ? op : lastKept;
            changed = true;
        }
        return true;
    }

    boolean changed() {
        return changed;
    }
}
