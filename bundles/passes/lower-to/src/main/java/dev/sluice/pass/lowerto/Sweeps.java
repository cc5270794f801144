package dev.sluice.pass.lowerto;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.transform.convert.ConversionTable;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringTags;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pattern tables of the two sweeps. The first has the lowerings that give no dialect of the goal, so that such
 * rewrites see their operands' definitions before those are lowered. The second has all.
 */
final class Sweeps {
    final @Nullable ConversionTable first;
    final ConversionTable second;

    private final Routes routes;
    private final Map<Rules, LoweringTags> origins = new IdentityHashMap<>();

    Sweeps(List<LoweringTags> needed, Routes routes, Context context, Settings settings) {
        this.routes = routes;
        List<Lowering> lowerings = new ArrayList<>();
        for (LoweringTags tags : needed) {
            lowerings.add(tags.lowering());
        }
        List<Rules> all = Lowering.contribute(lowerings, context, settings);
        List<Rules> early = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            origins.put(all.get(i), needed.get(i));
            if (!routes.givesGoal(needed.get(i))) {
                early.add(all.get(i));
            }
        }
        first = early.isEmpty() ? null : new ConversionTable(context, all, early, this::chooseEarly);
        second = new ConversionTable(context, all, all, this::choose);
    }

    private LoweringTags origin(Rules rules) {
        return requireNonNull(origins.get(rules));
    }

    /** What would be tried before any lowering that gives the goal. */
    private List<Rules> chooseEarly(List<Rules> takers, OpKind kind) {
        List<Rules> ordered = choose(takers, kind);
        int count = 0;
        while (count < ordered.size() && !routes.givesGoal(origin(ordered.get(count)))) {
            count++;
        }
        return ordered.subList(0, count);
    }

    private List<Rules> choose(List<Rules> takers, OpKind kind) {
        if (routes.isLegal(kind)) {
            return List.of();
        }
        List<Rules> ordered = new ArrayList<>(takers);
        ordered.sort(Comparator.comparingInt(rules -> precedence(origin(rules), kind)));
        LoweringTags best = null;
        for (Rules rules : ordered) {
            LoweringTags lowering = origin(rules);
            if (staysInDialect(lowering, kind)) {
                continue;
            }
            if (best != null && precedence(best, kind) == precedence(lowering, kind)) {
                throw new ConversionTable.AmbiguityException("is taken by both '" + best.name() + "' and '"
                        + lowering.name() + "'; name one in the option 'prefer' of lower-to");
            }
            best = best == null ? lowering : best;
        }
        return ordered;
    }

    /** Within a rank, rewrites go before the lowerings that give the goal, which then get what they leave. */
    private int precedence(LoweringTags lowering, OpKind kind) {
        int step = routes.givesGoal(lowering) ? 2 : 0;
        return 4 * routes.rank(lowering, kind) + step + (staysInDialect(lowering, kind) ? 0 : 1);
    }

    /** Such a lowering prepares operations for others, and so is no rival of theirs. */
    private static boolean staysInDialect(LoweringTags lowering, OpKind kind) {
        return lowering.gives().contains(kind.dialectName());
    }
}
