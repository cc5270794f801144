package dev.sluice.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Of an operation that also has a spelling that MLIR 22 cannot read. What is made for other tools has the one it can. */
public interface PortableSpelling extends OpInterface {
    /** Changes the operation in place if need be, and says whether it did. The builder is just before it. */
    boolean respell(Operation op, Builder builder);

    /** As {@link #respellWithin(Operation)}, but with no walk unless one of the kinds that are present may need it. */
    static boolean respellWithin(Operation root, List<OpKind> present) {
        for (OpKind kind : present) {
            if (kind.implementation(PortableSpelling.class) != null) {
                return respellWithin(root);
            }
        }
        return false;
    }

    /** Respells all within an operation, and says whether any changed. */
    static boolean respellWithin(Operation root) {
        List<Operation> candidates = new ArrayList<>();
        root.walk(op -> {
            if (op.as(PortableSpelling.class) != null) {
                candidates.add(op);
            }
        });
        Builder builder = new Builder(root.context());
        boolean changed = false;
        for (Operation op : candidates) {
            changed |= Objects.requireNonNull(op.as(PortableSpelling.class)).respell(op, builder.at(op));
        }
        return changed;
    }
}
