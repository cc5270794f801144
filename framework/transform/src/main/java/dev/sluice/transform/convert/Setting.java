package dev.sluice.transform.convert;

import static java.util.Objects.requireNonNull;

import dev.sluice.transform.pass.PassOption;
import org.jspecify.annotations.Nullable;

/** A typed fact that steers lowerings. Settings are told apart by name, and any bundle may define more. */
public final class Setting<T> {
    /** Read it through {@link TypeConverter#indexWidth}, which resolves 0. */
    public static final Setting<Integer> INDEX_BITWIDTH =
            of(PassOption.integer("index-bitwidth", 0, "The width of index values; 0 takes the module's, or else 64")
                    .validatedBy(Setting::checkWidth));

    /** The family of devices, named as its lowest dialect is; empty if the module states none. */
    public static final Setting<String> TARGET = of("target", "");

    /** The device; empty if neither the module nor an option states one. */
    public static final Setting<String> CHIP = of("chip", "");

    private static final int MAX_INDEX_WIDTH = 128;

    private final String name;
    private final T defaultValue;
    private final @Nullable PassOption<T> option;

    private Setting(String name, T defaultValue, @Nullable PassOption<T> option) {
        this.name = name;
        this.defaultValue = defaultValue;
        this.option = option;
    }

    /** A setting that only code gives. Values are compared with {@code equals}, to share pattern tables. */
    public static <T> Setting<T> of(String name, T defaultValue) {
        return new Setting<>(name, defaultValue, null);
    }

    /** A setting that users can give too. */
    public static <T> Setting<T> of(PassOption<T> option) {
        return new Setting<>(option.name(), option.defaultValue(), option);
    }

    private static void checkWidth(int width) {
        if (width < 0 || width > MAX_INDEX_WIDTH) {
            throw new IllegalArgumentException(
                    "expected a width from 1 to " + MAX_INDEX_WIDTH + ", or 0 for the module's");
        }
    }

    public String name() {
        return name;
    }

    public T defaultValue() {
        return defaultValue;
    }

    /** The option through which users give it. */
    public PassOption<T> option() {
        return requireNonNull(option, "users cannot give this setting");
    }
}
