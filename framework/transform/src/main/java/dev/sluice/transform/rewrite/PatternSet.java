package dev.sluice.transform.rewrite;

import java.util.Collection;

/** Patterns by the name of the operation that they take. Those of one name are tried in the order of their adding. */
public final class PatternSet {
    private final ByOpName<Pattern> patterns = new ByOpName<>();
    private boolean canonicalizes;

    /** The name may also be {@code dialect.*} or {@code *}; such patterns come after those for a full name. */
    public PatternSet add(String opName, Pattern pattern) {
        patterns.add(opName, pattern);
        return this;
    }

    public PatternSet add(Collection<String> opNames, Pattern pattern) {
        for (String opName : opNames) {
            add(opName, pattern);
        }
        return this;
    }

    /** Also applies each operation's own canonicalization, after its patterns. */
    public PatternSet withCanonicalization() {
        canonicalizes = true;
        return this;
    }

    /** The set for one context, which threads may share. Add nothing afterwards. */
    public FrozenPatterns freeze() {
        return new FrozenPatterns(patterns, canonicalizes);
    }
}
