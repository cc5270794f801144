package dev.sluice.transform.convert;

import dev.sluice.ir.OpKind;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.extension.Offer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What the manifest says of a {@link Lowering}, which is enough to choose it without installing it. */
public final class LoweringTags {
    static final String TAKES = "takes";
    static final String OPS = "ops";
    static final String GIVES = "gives";
    static final String TARGET = "target";
    static final String SETTINGS = "settings";
    static final String NOT_GENERIC = "not-generic";
    static final String ON_REQUEST = "on-request";
    static final String ON_SIGHT = "on-sight";

    private final Offer<Lowering> offer;
    private final List<String> wholeDialects;
    private final Set<String> ops;
    private final Set<String> dialects;

    private LoweringTags(Offer<Lowering> offer) {
        this.offer = offer;
        this.wholeDialects = offer.tag(TAKES);
        this.ops = new HashSet<>(offer.tag(OPS));
        this.dialects = new TreeSet<>(wholeDialects);
        for (String op : ops) {
            dialects.add(op.substring(0, Math.max(0, op.indexOf('.'))));
        }
    }

    /** Every installed lowering, sorted by name. */
    public static List<LoweringTags> of(Extensions extensions) {
        List<LoweringTags> all = new ArrayList<>();
        for (Offer<Lowering> offer : extensions.offers(Lowering.class)) {
            all.add(new LoweringTags(offer));
        }
        return all;
    }

    public String name() {
        return offer.name();
    }

    /** Installs it. */
    public Lowering lowering() {
        return offer.get();
    }

    /** The dialects of which it takes any operation. */
    public Set<String> dialects() {
        return dialects;
    }

    public boolean takes(OpKind kind) {
        return wholeDialects.contains(kind.dialectName()) || names(kind);
    }

    /** Whether it takes this operation by name, rather than with its dialect. */
    public boolean names(OpKind kind) {
        return ops.contains(kind.name());
    }

    public List<String> gives() {
        return offer.tag(GIVES);
    }

    /** Empty if it suits any target. */
    public String target() {
        List<String> target = offer.tag(TARGET);
        return target.isEmpty() ? "" : target.get(0);
    }

    /** The names of the settings that users can give it. */
    public List<String> settings() {
        return offer.tag(SETTINGS);
    }

    public boolean isOnSight() {
        return !offer.tag(ON_SIGHT).isEmpty();
    }

    public boolean isOnRequest() {
        return !offer.tag(ON_REQUEST).isEmpty();
    }

    /** Whether it belongs to the passes that apply every lowering that gives {@code dialect} and nothing else. */
    boolean isGenericFor(String dialect) {
        return gives().equals(List.of(dialect))
                && target().isEmpty()
                && offer.tag(NOT_GENERIC).isEmpty();
    }
}
