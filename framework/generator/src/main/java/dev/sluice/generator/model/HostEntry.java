package dev.sluice.generator.model;

import org.jspecify.annotations.Nullable;

/**
 * How one host language sees the types of one class, or the attributes of one rule.
 *
 * @param via for Java, the hook that converts, unless a cast does
 */
public record HostEntry(
        boolean isType,
        Rule key,
        String language,
        Word hostType,
        @Nullable Word via) {
    public String value() {
        return hostType.text() + (via == null ? "" : " via " + via.text());
    }
}
