package dev.sluice.transform.convert;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Trait;
import dev.sluice.transform.rewrite.KindTable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The patterns and the type converter of lowerings that run together, for one context. Threads share it. */
public final class ConversionTable extends KindTable<ConversionTable.Row> {
    private final Choice choice;
    private final TypeConverter types;
    private final boolean splits;

    /** Orders the lowerings that have patterns for one kind of operation. */
    @FunctionalInterface
    public interface Choice {
        /** Returns those to try, the best first. It throws an {@link AmbiguityException} if it cannot choose. */
        List<Rules> among(List<Rules> takers, OpKind kind);
    }

    /** Lowerings tie for a kind of operation. It is reported at the first such operation. */
    public static final class AmbiguityException extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** The message follows the operation's name. */
        public AmbiguityException(String message) {
            super(message, null, false, false);
        }
    }

    /** When an operation is converted. */
    enum Turn {
        NEVER,
        SPLITTING,
        FORWARD,
        CONSTANTS
    }

    /** What applies to one kind. */
    protected static final class Row {
        final ConversionPattern[] patterns;
        final Turn turn;
        final @Nullable String ambiguity;

        Row(List<ConversionPattern> patterns, Turn turn, @Nullable String ambiguity) {
            this.patterns = patterns.toArray(new ConversionPattern[0]);
            this.turn = turn;
            this.ambiguity = ambiguity;
        }
    }

    private final List<Rules> lowerings;

    /** A table that tries the lowerings in the given order. */
    public ConversionTable(Context context, List<Rules> lowerings) {
        this(context, lowerings, lowerings, (takers, kind) -> takers);
    }

    /** A table with the type rules of only the lowerings in {@code typing}. */
    public ConversionTable(Context context, List<Rules> lowerings, List<Rules> typing, Choice choice) {
        this.lowerings = lowerings;
        this.choice = choice;
        Set<TypeConversion> typeRules = new LinkedHashSet<>();
        // The converter asks the last rule first, and the first lowering is to have the first word.
        for (int i = typing.size() - 1; i >= 0; i--) {
            typeRules.addAll(typing.get(i).typeRules());
        }
        boolean anySplits = false;
        for (Rules rules : typing) {
            anySplits |= rules.splits();
        }
        this.splits = anySplits;
        Settings settings =
                lowerings.isEmpty() ? Settings.NONE : lowerings.get(0).settings();
        this.types = new TypeConverter(context, settings, List.copyOf(typeRules));
    }

    TypeConverter types() {
        return types;
    }

    boolean splits() {
        return splits;
    }

    @Override
    protected Row compute(OpKind kind) {
        List<Rules> takers = new ArrayList<>();
        for (Rules rules : lowerings) {
            if (!rules.patternsFor(kind).isEmpty()) {
                takers.add(rules);
            }
        }
        List<ConversionPattern> patterns = new ArrayList<>();
        Turn turn = kind.has(Trait.CONSTANT) ? Turn.CONSTANTS : Turn.FORWARD;
        try {
            for (Rules rules : choice.among(takers, kind)) {
                patterns.addAll(rules.patternsFor(kind));
                turn = rules.splits(kind) ? Turn.SPLITTING : turn;
            }
        } catch (AmbiguityException tie) {
            return new Row(List.of(), Turn.FORWARD, tie.getMessage());
        }
        return new Row(patterns, patterns.isEmpty() ? Turn.NEVER : turn, null);
    }
}
