package dev.sluice.transform.convert;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.transform.rewrite.ByOpName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the patterns and type rules of one lowering, for one context and one set of settings. */
public final class Rules {
    private final Context context;
    private final Settings settings;
    private final ByOpName<ConversionPattern> patterns = new ByOpName<>();
    private final ByOpName<ConversionPattern> splitters = new ByOpName<>();
    private final List<TypeConversion> typeRules = new ArrayList<>();
    private boolean splits;

    private static final class OneToOne implements ConversionPattern {
        private final String target;
        // Found on first use, so that a table decodes only the definitions that it needs.
        private @Nullable OpKind kind;

        OneToOne(String target) {
            this.target = target;
        }

        @Override
        public boolean apply(Operation op, Conversion conversion) {
            OpKind known = kind;
            if (known == null) {
                known = op.context().definitions().op(target);
                kind = known;
            }
            conversion.become(op, known);
            return true;
        }
    }

    Rules(Context context, Settings settings) {
        this.context = context;
        this.settings = settings;
    }

    public Context context() {
        return context;
    }

    public Settings settings() {
        return settings;
    }

    public Rules types(TypeConversion rule) {
        typeRules.add(rule);
        return this;
    }

    /** Patterns are tried in the order of their adding, except that those for {@code dialect.*} come last. */
    public Rules add(String opName, ConversionPattern pattern) {
        patterns.add(opName, pattern);
        return this;
    }

    public Rules add(Collection<String> opNames, ConversionPattern pattern) {
        for (String opName : opNames) {
            add(opName, pattern);
        }
        return this;
    }

    /** Has each operation of one name {@link Conversion#become} one of another. */
    public Rules oneToOne(String opName, String target) {
        return add(opName, new OneToOne(target));
    }

    /**
     * Adds a pattern that splits its operation's block. Such operations go before all others, the outer ones first and
     * from the last of a block to the first, so that no split moves what an earlier one moved.
     */
    public Rules addSplitting(String opName, ConversionPattern pattern) {
        splitters.add(opName, pattern);
        splits = true;
        return this;
    }

    List<ConversionPattern> patternsFor(OpKind kind) {
        List<ConversionPattern> found = patterns.matching(kind);
        found.addAll(splitters.matching(kind));
        return found;
    }

    boolean splits() {
        return splits;
    }

    boolean splits(OpKind kind) {
        return splits && !splitters.matching(kind).isEmpty();
    }

    List<TypeConversion> typeRules() {
        return typeRules;
    }
}
