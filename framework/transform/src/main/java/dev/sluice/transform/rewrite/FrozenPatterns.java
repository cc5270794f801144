package dev.sluice.transform.rewrite;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;

/** The patterns of a {@link PatternSet}, found by array index. It serves the one context in which it is first used. */
public final class FrozenPatterns {
    private final ByOpName<Pattern> patterns;
    private final boolean canonicalizes;
    private final KindTable<Row> rows = new KindTable<>() {
        @Override
        protected Row compute(OpKind kind) {
            return new Row(
                    patterns.matching(kind).toArray(new Pattern[0]),
                    canonicalizes && kind.isRegistered() && kind.definition().hasCanonicalizer());
        }
    };

    private static final class Row {
        final Pattern[] patterns;
        final boolean canonicalizes;

        Row(Pattern[] patterns, boolean canonicalizes) {
            this.patterns = patterns;
            this.canonicalizes = canonicalizes;
        }
    }

    FrozenPatterns(ByOpName<Pattern> patterns, boolean canonicalizes) {
        this.patterns = patterns;
        this.canonicalizes = canonicalizes;
    }

    /** Tries the patterns of {@code op} until one applies. */
    boolean apply(Operation op, Rewriter rewriter) {
        Row row = rows.get(op.kind());
        for (Pattern pattern : row.patterns) {
            rewriter.at(op);
            if (pattern.apply(op, rewriter)) {
                return true;
            }
        }
        if (!row.canonicalizes) {
            return false;
        }
        rewriter.at(op);
        return op.kind().definition().canonicalize(op, rewriter);
    }
}
