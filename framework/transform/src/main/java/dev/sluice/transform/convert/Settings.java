package dev.sluice.transform.convert;

import dev.sluice.ir.Operation;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Immutable values of {@link Setting}s. Pass options override the module's, which override those of lowerings. */
public final class Settings {
    public static final Settings NONE = new Settings(Map.of());

    private final Map<String, Object> values;

    private Settings(Map<String, Object> values) {
        this.values = values;
    }

    /** What the nearest {@link SettingsScope} at or around {@code op} states. */
    public static Settings statedAt(Operation op) {
        for (Operation scope = op; scope != null; scope = scope.parentOp()) {
            SettingsScope stating = scope.as(SettingsScope.class);
            if (stating != null) {
                return stating.settings(scope);
            }
        }
        return NONE;
    }

    @SuppressWarnings("unchecked") // Only with() stores values.
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting.name(), setting.defaultValue());
    }

    public <T> Settings with(Setting<T> setting, T value) {
        // A width of 0 asks for the module's, and so must not override it.
        boolean defers = setting == Setting.INDEX_BITWIDTH && value.equals(0);
        return defers ? this : overriddenBy(new Settings(Map.of(setting.name(), value)));
    }

    /** These settings, with the value of an option if the pipeline gave it. */
    public <T> Settings with(Setting<T> setting, PassOptions options, PassOption<T> option) {
        return options.isGiven(option) ? with(setting, options.get(option)) : this;
    }

    public <T> Settings with(Setting<T> setting, PassOptions options) {
        return with(setting, options, setting.option());
    }

    public Settings overriddenBy(Settings other) {
        if (values.isEmpty() || other.values.isEmpty()) {
            return values.isEmpty() ? other : this;
        }
        Map<String, Object> merged = new HashMap<>(values);
        merged.putAll(other.values);
        return new Settings(merged);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }
}
