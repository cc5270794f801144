package dev.sluice.ir.definition;

import dev.sluice.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The features that a chip needs for an operation, which may depend on the operation's attributes and types. */
final class Requirement {
    private static final int MOST_CHIPS_LISTED = 12;

    private final Dialect dialect;
    private final ChipTable table;
    private final Slots slots;
    private final Form rule;

    Requirement(Dialect dialect, ChipTable table, Slots slots, Form rule) {
        this.dialect = dialect;
        this.table = table;
        this.slots = slots;
        this.rule = rule;
    }

    void verify(Operation op) {
        String chip = table.chipFor(op);
        if (chip == null || holds(rule, featuresOf(chip), op)) {
            return;
        }
        List<String> others = chips(op);
        String listed = others.size() <= MOST_CHIPS_LISTED
                ? String.join(", ", others)
                : String.join(", ", others.subList(0, MOST_CHIPS_LISTED)) + " and "
                        + (others.size() - MOST_CHIPS_LISTED) + " more";
        String how = holds(rule, featuresOf(chip), null) ? " in this form" : "";
        throw op.error("is not available" + how + " on " + chip + ", its module's chip; "
                + (others.isEmpty() ? "no chip has it" : "it is on " + listed));
    }

    /** The chips that have {@code op}; or for null, that have the operation in some form. */
    List<String> chips(@Nullable Operation op) {
        List<String> chips = new ArrayList<>(table.chips());
        chips.removeIf(chip -> !holds(rule, featuresOf(chip), op));
        return chips;
    }

    boolean isSatisfied(Operation op, Predicate<String> features) {
        return holds(rule, features, op);
    }

    private Predicate<String> featuresOf(String chip) {
        return feature -> table.has(chip, feature);
    }

    private boolean holds(Form form, Predicate<String> features, @Nullable Operation op) {
        return switch (form.tag()) {
            case "feature" -> features.test(form.word(0));
            case "or", "and" -> combine(form.items(), form.tag().equals("or"), features, op);
            case "check" -> {
                String feature = op == null ? null : dialect.requiredFeature(form.number(0), op);
                yield feature == null || features.test(feature);
            }
            case "match" -> matchHolds(form, features, op);
            default -> throw form.unknown();
        };
    }

    private boolean combine(List<Form> parts, boolean anySuffices, Predicate<String> features, @Nullable Operation op) {
        for (Form part : parts) {
            if (holds(part, features, op) == anySuffices) {
                return anySuffices;
            }
        }
        return !anySuffices;
    }

    /** {@code (match SLOT OTHERWISE (VALUE RULE)...)}. */
    private boolean matchHolds(Form form, Predicate<String> features, @Nullable Operation op) {
        for (Form each : form.items().subList(2, form.size())) {
            if (op != null && Long.parseLong(each.tag()) == Slots.caseOf(slots.valueOrDefault(op, form.number(0)))) {
                return holds(each.item(0), features, op);
            }
            if (op == null && holds(each.item(0), features, null)) {
                return true;
            }
        }
        return holds(form.item(1), features, op);
    }
}
