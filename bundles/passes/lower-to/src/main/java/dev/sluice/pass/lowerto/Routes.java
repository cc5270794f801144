package dev.sluice.pass.lowerto;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.transform.convert.LoweringTags;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which lowerings lead to a goal on one target, judged by their manifests alone. */
final class Routes {
    private static final String BUILTIN = "builtin";

    private final List<LoweringTags> installed;
    private final List<String> goal;
    private final String target;
    private final List<String> preferred;
    /** The dialects from which some way leads to the goal. */
    private final Set<String> reaching;

    private final List<LoweringTags> usable = new ArrayList<>();

    Routes(List<LoweringTags> installed, List<String> goal, String target, List<String> preferred) {
        this.installed = installed;
        this.goal = goal;
        this.target = target;
        this.preferred = preferred;
        this.reaching = new HashSet<>(goal);
        reaching.add(BUILTIN);
        for (boolean grew = true; grew; ) {
            grew = false;
            for (LoweringTags lowering : installed) {
                if (leadsOn(lowering)) {
                    grew |= reaching.addAll(lowering.dialects());
                }
            }
        }
        for (LoweringTags lowering : installed) {
            if (whyUnusable(lowering) == null && !goal.containsAll(lowering.dialects())) {
                usable.add(lowering);
            }
        }
    }

    // One that gives only what it takes is no way out of that dialect.
    private boolean leadsOn(LoweringTags lowering) {
        List<String> others = new ArrayList<>(lowering.gives());
        others.removeAll(lowering.dialects());
        return suitsTarget(lowering)
                && isWanted(lowering)
                && reaching.containsAll(others)
                && (!others.isEmpty() || lowering.gives().isEmpty());
    }

    private boolean suitsTarget(LoweringTags lowering) {
        String own = lowering.target();
        return own.isEmpty() || (target.isEmpty() ? goal.contains(own) : own.equals(target));
    }

    private boolean isWanted(LoweringTags lowering) {
        return !lowering.isOnRequest() || preferred.contains(lowering.name());
    }

    private @Nullable String whyUnusable(LoweringTags lowering) {
        if (!suitsTarget(lowering)) {
            return "is for the target '" + lowering.target() + "'";
        }
        for (String dialect : lowering.gives()) {
            if (!reaching.contains(dialect)) {
                return "gives '" + dialect + "', from which nothing leads there";
            }
        }
        return isWanted(lowering) ? null : "is used only if the option 'prefer' names it";
    }

    /** The lowerings for these operations, for these dialects' types, and for whatever they make, sorted by name. */
    List<LoweringTags> from(List<OpKind> present, Set<String> typeDialects) {
        boolean[] needed = new boolean[usable.size()];
        Set<String> made = new HashSet<>();
        for (int i = 0; i < needed.length; i++) {
            needed[i] = !typeDialects.isEmpty()
                    && !Collections.disjoint(typeDialects, usable.get(i).dialects());
            for (int k = 0; k < present.size() && !needed[i]; k++) {
                needed[i] = usable.get(i).takes(present.get(k))
                        && !goal.contains(present.get(k).dialectName());
            }
        }
        // What the second sweep makes is never seen in time.
        boolean makesUnseen = false;
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int i = 0; i < needed.length; i++) {
                LoweringTags lowering = usable.get(i);
                needed[i] |= (makesUnseen || !lowering.isOnSight()) && !Collections.disjoint(made, lowering.dialects());
                for (String dialect : needed[i] ? lowering.gives() : List.<String>of()) {
                    grew |= !goal.contains(dialect) && made.add(dialect);
                }
                if (needed[i] && !makesUnseen && givesGoal(lowering) && !goal.containsAll(lowering.gives())) {
                    makesUnseen = true;
                    grew = true;
                }
            }
        }
        List<LoweringTags> chosen = new ArrayList<>();
        for (int i = 0; i < needed.length; i++) {
            if (needed[i]) {
                chosen.add(usable.get(i));
            }
        }
        return chosen;
    }

    boolean isLegal(OpKind kind) {
        return goal.contains(kind.dialectName()) || kind.name().equals(BuiltinOps.MODULE);
    }

    boolean givesGoal(LoweringTags lowering) {
        return !Collections.disjoint(goal, lowering.gives());
    }

    /** Lower is better: preferred, then made for the target, then naming the operation. Equal ranks tie. */
    int rank(LoweringTags lowering, OpKind kind) {
        int preference = preferred.indexOf(lowering.name());
        if (preference >= 0) {
            return preference;
        }
        return preferred.size() + (lowering.target().isEmpty() ? 2 : 0) + (lowering.names(kind) ? 0 : 1);
    }

    /** Why no lowering in use has a pattern for a kind. */
    String whyUnclaimed(OpKind kind) {
        StringBuilder why = new StringBuilder("no installed lowering takes it to ").append(String.join(" or ", goal));
        for (LoweringTags lowering : installed) {
            String reason = lowering.takes(kind) ? whyUnusable(lowering) : null;
            if (reason != null) {
                why.append("; '").append(lowering.name()).append("' ").append(reason);
            }
        }
        return why.toString();
    }
}
