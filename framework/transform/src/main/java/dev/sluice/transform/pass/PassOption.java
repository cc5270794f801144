package dev.sluice.transform.pass;

import dev.sluice.ir.Context;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A typed option of a pass. Keep it in a constant, declare it on the pass, and read it with {@link PassOptions#get}. */
public final class PassOption<T> {
    /** How a value is written. */
    public enum Kind {
        BOOL,
        INT,
        STRING,
        CHOICE,
        LIST
    }

    private final String name;
    private final Kind kind;
    private final T defaultValue;
    private final String description;
    private final List<String> choices;
    private final @Nullable BiConsumer<T, @Nullable Context> validator;

    private PassOption(
            String name,
            Kind kind,
            T defaultValue,
            String description,
            List<String> choices,
            @Nullable BiConsumer<T, @Nullable Context> validator) {
        this.name = name;
        this.kind = kind;
        this.defaultValue = defaultValue;
        this.description = description;
        this.choices = choices;
        this.validator = validator;
    }

    public static PassOption<Boolean> bool(String name, boolean defaultValue, String description) {
        return new PassOption<>(name, Kind.BOOL, defaultValue, description, List.of(), null);
    }

    public static PassOption<Integer> integer(String name, int defaultValue, String description) {
        return new PassOption<>(name, Kind.INT, defaultValue, description, List.of(), null);
    }

    public static PassOption<String> string(String name, String defaultValue, String description) {
        return new PassOption<>(name, Kind.STRING, defaultValue, description, List.of(), null);
    }

    public static PassOption<String> choice(
            String name, String defaultValue, List<String> choices, String description) {
        return new PassOption<>(name, Kind.CHOICE, defaultValue, description, List.copyOf(choices), null);
    }

    /** A list of strings, empty by default. */
    public static PassOption<List<String>> list(String name, String description) {
        return new PassOption<>(name, Kind.LIST, List.of(), description, List.of(), null);
    }

    /** A list of the names of installed dialects, empty by default. */
    public static PassOption<List<String>> dialects(String name, String description) {
        return new PassOption<>(name, Kind.LIST, List.of(), description, List.of(), PassOption::checkDialects);
    }

    private static void checkDialects(List<String> names, @Nullable Context context) {
        if (context == null) {
            return;
        }
        Set<String> installed = context.definitions().dialectNames();
        for (String name : names) {
            if (!installed.contains(name)) {
                throw new IllegalArgumentException(
                        "unknown dialect '" + name + "'" + Suggestions.didYouMean(name, installed));
            }
        }
    }

    /** This option with a check of given values, which throws an {@link IllegalArgumentException} that tells the user why. */
    public PassOption<T> validatedBy(Consumer<T> check) {
        return new PassOption<>(
                name, kind, defaultValue, description, choices, (value, context) -> check.accept(value));
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public T defaultValue() {
        return defaultValue;
    }

    public String description() {
        return description;
    }

    /** The values of a {@link Kind#CHOICE}. */
    public List<String> choices() {
        return choices;
    }

    /** A value as a pipeline string spells it. */
    public String format(T value) {
        if (value instanceof List<?> items) {
            return OptionText.join(items);
        }
        return OptionText.quote(value.toString());
    }

    /** Throws an {@link IllegalArgumentException} if the text is no valid value. */
    public T parse(String text) {
        return parse(text, null);
    }

    /** With a context, it also checks the names of dialects. */
    @SuppressWarnings("unchecked") // The factories tie T to the kind.
    T parse(String text, @Nullable Context context) {
        Object parsed =
                switch (kind) {
                    case BOOL -> parseBool(text);
                    case INT -> parseInt(text);
                    case STRING -> text;
                    case CHOICE -> parseChoice(text);
                    case LIST -> OptionText.split(text);
                };
        T value = (T) parsed;
        if (validator != null) {
            validator.accept(value, context);
        }
        return value;
    }

    private static boolean parseBool(String text) {
        return switch (text) {
            case "", "true", "True", "TRUE", "1" -> true;
            case "false", "False", "FALSE", "0" -> false;
            default ->
                throw new IllegalArgumentException("expected true or false, but found '" + text + "'"
                        + Suggestions.didYouMean(text, List.of("true", "false")));
        };
    }

    private static int parseInt(String text) {
        try {
            return Integer.decode(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected a 32-bit integer, but found '" + text + "'", e);
        }
    }

    private String parseChoice(String text) {
        if (!choices.contains(text)) {
            throw new IllegalArgumentException("expected one of " + String.join(", ", choices) + ", but found '" + text
                    + "'" + Suggestions.didYouMean(text, choices));
        }
        return text;
    }
}
