package dev.sluice.ir.definition;

import dev.sluice.ir.Context;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The declared attributes of an operation, or the parameters of a type or attribute. */
public final class Slots {
    private final String[] names;
    private final String[] descriptions;
    private final AttributeRule[] rules;
    private final boolean[] optional;
    private final @Nullable Attribute[] defaults;
    private final @Nullable Attribute[] initial;
    private final int[] sortedByName;

    /** Each item of {@code form} is {@code (NAME OPTIONAL RULE DESCRIPTION [DEFAULT])}. */
    Slots(Context context, Dialect dialect, Form form) {
        int count = form.size();
        names = new String[count];
        descriptions = new String[count];
        rules = new AttributeRule[count];
        optional = new boolean[count];
        defaults = new Attribute[count];
        initial = new Attribute[count];
        Map<String, Integer> byName = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            Form slot = form.item(i);
            names[i] = slot.tag().intern();
            optional[i] = slot.number(0) != 0;
            rules[i] = AttributeRule.decode(context, dialect, slot.item(1));
            descriptions[i] = slot.word(2);
            defaults[i] = slot.size() > 3 ? rules[i].fromDefault(context, slot.word(3)) : null;
            initial[i] = optional[i] ? null : defaults[i];
            byName.put(names[i], i);
        }
        sortedByName = new int[count];
        int position = 0;
        for (int slot : byName.values()) {
            sortedByName[position++] = slot;
        }
    }

    public int count() {
        return names.length;
    }

    public String name(int slot) {
        return names[slot];
    }

    /** The slot with a name, or -1. */
    public int indexOf(String name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return i;
            }
        }
        return -1;
    }

    /** The slots in the order in which they are printed. The array must not be changed. */
    public int[] sortedByName() {
        return sortedByName;
    }

    /** Whether the slot may be empty. */
    public boolean isOptional(int slot) {
        return optional[slot];
    }

    public @Nullable Attribute defaultValue(int slot) {
        return defaults[slot];
    }

    /** What the slots of a new operation hold. The array must not be changed. */
    public @Nullable Attribute[] initialValues() {
        return initial;
    }

    /** Whether a slot holds something other than its default. */
    public boolean isSet(Slotted subject, int slot) {
        Attribute value = subject.slot(slot);
        return value != null && value != defaults[slot];
    }

    /** What a slot holds, or else its default. */
    public @Nullable Attribute valueOrDefault(Slotted subject, int slot) {
        Attribute value = subject.slot(slot);
        return value != null ? value : defaults[slot];
    }

    /** What a {@code match} sees in an enum or integer. A unit attribute or a bool counts as 1 or 0. */
    static long caseOf(@Nullable Attribute attribute) {
        Attribute held = attribute instanceof DialectAttr wrapper ? wrapper.slot(0) : attribute;
        if (held instanceof IntegerAttr integer) {
            return integer.width() == 1 ? integer.unsignedValue() : integer.value();
        }
        return held == null ? 0 : 1;
    }

    AttributeRule rule(int slot) {
        return rules[slot];
    }

    /** What is wrong with the slots of {@code subject}, or null. */
    @Nullable
    String problem(Slotted subject, String noun) {
        for (int i = 0; i < names.length; i++) {
            Attribute value = subject.slot(i);
            if (value == null) {
                if (!optional[i]) {
                    return "needs the " + noun + " '" + names[i] + "'";
                }
            } else if (value != defaults[i] && !rules[i].matches(value)) {
                return "needs the " + noun + " '" + names[i] + "' to be " + descriptions[i] + ", but it is " + value;
            }
        }
        return null;
    }
}
