package dev.sluice.transform.pass;

import java.util.Map;

/** The checked values of a pass's options in one step of a pipeline. */
public final class PassOptions {
    /** Every option at its default. */
    public static final PassOptions DEFAULTS = new PassOptions(Map.of());

    private final Map<String, Object> given;

    PassOptions(Map<String, Object> given) {
        this.given = given;
    }

    @SuppressWarnings("unchecked") // The option of this name parsed the value.
    public <T> T get(PassOption<T> option) {
        return (T) given.getOrDefault(option.name(), option.defaultValue());
    }

    /** Whether the pipeline gave a value, even the default one. */
    public boolean isGiven(PassOption<?> option) {
        return given.containsKey(option.name());
    }

    /** The value as a pipeline string spells it. */
    public <T> String format(PassOption<T> option) {
        return option.format(get(option));
    }
}
