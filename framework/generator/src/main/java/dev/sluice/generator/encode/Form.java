package dev.sluice.generator.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A node of a descriptor, as text: {@code (tag item ...)}. */
public record Form(String text) {
    /** Each item is a form, a collection of items, a flag, or anything else as a word. Nulls are left out. */
    public static Form of(String tag, @Nullable Object... items) {
        StringBuilder text = new StringBuilder("(").append(word(tag));
        append(text, Arrays.asList(items));
        return new Form(text.append(')').toString());
    }

    /** A field that is left out if it has nothing to say. */
    static @Nullable Form ifAny(String tag, @Nullable Object item) {
        return item == null || (item instanceof Collection<?> items && items.isEmpty()) ? null : of(tag, item);
    }

    private static void append(StringBuilder text, Collection<?> items) {
        for (Object item : items) {
            if (item instanceof Collection<?> nested) {
                append(text, nested);
            } else if (item instanceof Boolean flag) {
                text.append(flag ? " 1" : " 0");
            } else if (item != null) {
                text.append(' ').append(item instanceof Form form ? form.text : word(item.toString()));
            }
        }
    }

    private static String word(String text) {
        return text.matches("[^\\s()']+") ? text : "'" + text.length() + ":" + text;
    }

    /** A hash that is the same on every JVM. */
    long fingerprint() {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getMostSignificantBits();
    }
}
