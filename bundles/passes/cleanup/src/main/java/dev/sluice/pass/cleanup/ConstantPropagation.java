package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Effects;
import dev.sluice.ir.attribute.Attribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Replaces what {@link ConstantAnalysis} finds with constants at the start of the enclosing isolated region. */
final class ConstantPropagation {
    private final ConstantAnalysis analysis;
    private final Block home;
    private final Map<List<Object>, Value> made = new HashMap<>();

    private ConstantPropagation(ConstantAnalysis analysis, Block home) {
        this.analysis = analysis;
        this.home = home;
    }

    static void propagate(Operation root) {
        rewriteWithin(root, new ConstantAnalysis(root));
    }

    private static void rewriteWithin(Operation isolated, ConstantAnalysis analysis) {
        for (Region region : isolated.regions()) {
            if (!region.isEmpty()) {
                new ConstantPropagation(analysis, region.entry()).rewrite(region);
            }
        }
    }

    private void rewrite(Region region) {
        for (Block block : region) {
            List<Operation> holders = new ArrayList<>();
            for (Operation op : block) {
                if (replaceAll(op.results()) && Effects.isRemovable(op)) {
                    op.erase();
                } else if (op.regionCount() > 0) {
                    holders.add(op);
                }
            }
            replaceAll(block.arguments());
            // Last to first, which leaves the constants in the order that MLIR does.
            Collections.reverse(holders);
            for (Operation holder : holders) {
                if (holder.has(Trait.ISOLATED_FROM_ABOVE) || !holder.kind().isRegistered()) {
                    rewriteWithin(holder, analysis);
                } else {
                    holder.regions().forEach(this::rewrite);
                }
            }
        }
    }

    /** Whether there are values, and all were constants. */
    private boolean replaceAll(List<Value> values) {
        boolean all = !values.isEmpty();
        for (Value value : values) {
            Operation model = analysis.modelOf(value);
            if (model == null) {
                all = false;
            } else {
                value.replaceAllUsesWith(constantLike(model));
            }
        }
        return all;
    }

    private Value constantLike(Operation model) {
        Attribute constant = Objects.requireNonNull(model.result().constant());
        return made.computeIfAbsent(
                List.of(model.kind(), constant, model.result().type()), key -> {
                    Operation copy = model.copy();
                    home.insertBefore(home.first(), copy);
                    return copy.result();
                });
    }
}
