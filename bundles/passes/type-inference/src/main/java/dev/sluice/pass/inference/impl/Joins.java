package dev.sluice.pass.inference.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Branch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refines the buffers that branches, loops and other regions pass on. Each gets the most that is true of all that may
 * reach it. Buffers that only go round a loop are assumed to keep their shape, until something else joins them.
 */
final class Joins {
    private final Map<Value, Join> byTarget = new LinkedHashMap<>();
    private final Map<Use, Join> bySender = new LinkedHashMap<>();

    /** Targets that must have one type, because one operand goes to each. It is a union-find node. */
    private static final class Join {
        final Type declared;
        final List<Join> dependants = new ArrayList<>();
        Join leader = this;
        /** Null until something reaches it. */
        @Nullable
        Type type;

        Join(Type declared) {
            this.declared = declared;
        }

        Join find() {
            while (leader != leader.leader) {
                leader = leader.leader;
            }
            return leader;
        }

        /** Returns whether that changed it. */
        boolean admit(Type incoming) {
            Type old = type;
            Type joined = old == null ? incoming : Precision.join(old, incoming);
            type = joined != null && Precision.isMorePrecise(joined, declared) ? joined : declared;
            return type != old;
        }
    }

    private Joins() {}

    /** Returns whether anything in the body became more precise. */
    static boolean refine(Region body, RuleBook rules) {
        Joins joins = new Joins();
        Set<Value> opaque = new HashSet<>();
        body.walk(op -> {
            rules.describeFlows(op, joins::add);
            for (int i = 0; i < op.successorCount() && op.as(Branch.class) == null; i++) {
                opaque.addAll(op.successor(i).arguments());
            }
        });
        joins.solve(opaque);
        return joins.apply();
    }

    private void add(Operation sender, int first, int count, List<Value> targets) {
        for (int i = 0; i < Math.min(count, targets.size()); i++) {
            if (Precision.isMemRef(targets.get(i).type())) {
                Join join = byTarget.computeIfAbsent(targets.get(i), target -> new Join(target.type()));
                Join other = bySender.putIfAbsent(sender.use(first + i), join);
                if (other != null) {
                    join.find().leader = other.find();
                }
            }
        }
    }

    private void solve(Set<Value> opaque) {
        byTarget.forEach((target, join) -> {
            if (opaque.contains(target)) {
                join.find().admit(join.declared);
            }
        });
        bySender.forEach((use, join) -> {
            Value origin = Casts.origin(use.value());
            Join source = byTarget.get(origin);
            if (source == null) {
                join.find().admit(origin.type());
            } else {
                source.find().dependants.add(join.find());
            }
        });
        spread();
        // What nothing reaches keeps its type, and passes that on.
        for (Join join : byTarget.values()) {
            if (join.find().type == null) {
                join.find().admit(join.declared);
            }
        }
        spread();
    }

    private void spread() {
        Deque<Join> changed = new ArrayDeque<>(byTarget.values());
        for (Join join = changed.poll(); join != null; join = changed.poll()) {
            Type type = join.type;
            for (int i = 0; type != null && i < join.dependants.size(); i++) {
                if (join.dependants.get(i).admit(type)) {
                    changed.add(join.dependants.get(i));
                }
            }
        }
    }

    private boolean apply() {
        boolean changed = false;
        for (Map.Entry<Value, Join> entry : byTarget.entrySet()) {
            Type type = requireNonNull(entry.getValue().find().type);
            changed |= type != entry.getKey().type();
            Casts.retype(entry.getKey(), type);
        }
        bySender.forEach((use, join) -> Casts.pass(use, requireNonNull(join.find().type)));
        return changed;
    }
}
