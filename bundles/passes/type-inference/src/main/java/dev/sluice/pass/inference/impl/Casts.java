package dev.sluice.pass.inference.impl;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The casts that keep the IR valid where a precise value meets a user of the old type. */
final class Casts {
    // Named, and not imported, so that this bundle installs no dialect.
    static final String CAST = "memref.cast";

    private Casts() {}

    /** The same buffer under the most precise type that a chain of casts has only forgotten. */
    static Value origin(Value value) {
        Value origin = value;
        for (Operation cast = value.definedBy(CAST); cast != null; cast = origin.definedBy(CAST)) {
            if (!Precision.isMorePrecise(cast.operand(0).type(), origin.type())) {
                break;
            }
            origin = cast.operand(0);
        }
        return origin;
    }

    static Value to(Type type, Value value, Builder builder) {
        return value.type() == type
                ? value
                : builder.create(builder.draft(CAST).operand(value).result(type))
                        .result();
    }

    /** Changes the type of a value, whose users go on seeing the old one. */
    static void retype(Value value, Type type) {
        Type old = value.type();
        if (old == type) {
            return;
        }
        List<Use> uses = value.uses();
        value.setType(type);
        if (!uses.isEmpty()) {
            Value cast = to(
                    old, value, new Builder(value.context()).afterValue(value).locatedAt(value.location()));
            uses.forEach(use -> use.set(cast));
        }
    }

    /** Has a use take its buffer under another type, which the buffer's origin implies. */
    static void pass(Use use, Type type) {
        if (use.value().type() != type) {
            use.set(to(type, origin(use.value()), new Builder(type.context()).at(use.owner())));
        }
    }

    static void eraseUnused(Region body) {
        List<Operation> casts = new ArrayList<>();
        body.walk(op -> {
            if (op.is(CAST)) {
                casts.add(op);
            }
        });
        for (int i = casts.size() - 1; i >= 0; i--) {
            if (casts.get(i).isUnused()) {
                casts.get(i).erase();
            }
        }
    }
}
