package dev.sluice.host.descriptor;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.descriptor.Descriptor.Parameter;
import dev.sluice.host.descriptor.Descriptor.Setting;
import dev.sluice.host.descriptor.Resolver.Argument;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of one descriptor's parameters. Each keeps the place where it was given, which is blamed if it is wrong. */
final class Scope {
    private final Descriptor descriptor;
    private final Map<String, Parameter> parameters;
    private final Map<String, Word> values;

    private Scope(Descriptor descriptor, Map<String, Parameter> parameters, Map<String, Word> values) {
        this.parameters = parameters;
        this.descriptor = descriptor;
        this.values = values;
    }

    /** A parameter takes its argument, or else the includer's parameter of the same name, or else its default. */
    static Scope bind(Descriptor descriptor, List<Argument> arguments, @Nullable Scope includer, Location from) {
        Scope scope = new Scope(descriptor, descriptor.parameters(), new HashMap<>());
        for (Argument argument : arguments) {
            scope.values.put(scope.parameter(argument.name()).name().text(), argument.value());
        }
        for (Parameter parameter : descriptor.parameters().values()) {
            String name = parameter.name().text();
            Word value = scope.values.get(name);
            if (value == null && includer != null) {
                value = includer.values.get(name);
            }
            Word defaultValue = parameter.defaultValue();
            if (defaultValue != null) {
                checkAllowed(parameter, defaultValue);
                value = value == null ? defaultValue : value;
            }
            if (value == null) {
                throw includer == null
                        ? DiagnosticException.at(
                                parameter.name().location(),
                                "parameter '" + name + "' has no default; give it with --set " + name + "=VALUE")
                        : DiagnosticException.at(from, "parameter '" + name + "' has no default; give it under 'with'");
            }
            checkAllowed(parameter, value);
            scope.values.put(name, value);
        }
        return scope;
    }

    Descriptor descriptor() {
        return descriptor;
    }

    /** With one more parameter, for a branch of a fork. */
    Scope with(Word name, Word value) {
        Scope scope = new Scope(descriptor, new LinkedHashMap<>(parameters), new HashMap<>(values));
        scope.parameters.put(name.text(), new Parameter(name, null, "", List.of()));
        scope.values.put(name.text(), value);
        return scope;
    }

    /**
     * This scope itself if the conditions hold in it, and otherwise one in which they do; or null if that would take a
     * value for a pattern such as {@code a*}.
     */
    @Nullable
    Scope assuming(List<Setting> conditions) {
        Scope scope = this;
        for (Setting condition : conditions) {
            Parameter parameter = parameter(condition.name());
            if (condition.values().isEmpty()) {
                throw DiagnosticException.at(condition.valueLocation(), "expected at least one value");
            }
            boolean holds = false;
            for (Word value : condition.values()) {
                String actual = valueOf(condition.name()).text();
                if (isPattern(value)) {
                    holds |= actual.startsWith(
                            value.text().substring(0, value.text().length() - 1));
                } else {
                    checkAllowed(parameter, value);
                    holds |= actual.equals(value.text());
                }
            }
            if (!holds && isPattern(condition.values().get(0))) {
                return null;
            }
            if (!holds) {
                scope = new Scope(descriptor, parameters, new HashMap<>(scope.values));
                scope.values.put(condition.name().text(), condition.values().get(0));
            }
        }
        return scope;
    }

    private static boolean isPattern(Word value) {
        return value.text().endsWith("*");
    }

    /** Replaces each reference to a parameter. The result is placed where the last one's value was given. */
    Word substitute(Word word) {
        String text = word.text();
        StringBuilder result = new StringBuilder();
        Location location = word.location();
        int done = 0;
        for (int start = text.indexOf("${"); start >= 0; start = text.indexOf("${", done)) {
            int end = text.indexOf('}', start);
            if (end < 0) {
                throw DiagnosticException.at(word.location(), "expected '}' after the parameter's name");
            }
            Word value = valueOf(new Word(text.substring(start + 2, end), word.location()));
            result.append(text, done, start).append(value.text());
            location = value.location();
            done = end + 1;
        }
        return done == 0
                ? word
                : new Word(result.append(text, done, text.length()).toString(), location);
    }

    private Word valueOf(Word name) {
        return requireNonNull(values.get(parameter(name).name().text()));
    }

    private Parameter parameter(Word name) {
        Parameter parameter = parameters.get(name.text());
        if (parameter == null) {
            throw DiagnosticException.at(
                    name.location(),
                    descriptor.file().getFileName() + " has no parameter '" + name.text() + "'"
                            + Hints.choices(name.text(), parameters.keySet()));
        }
        return parameter;
    }

    private static void checkAllowed(Parameter parameter, Word value) {
        if (!parameter.values().isEmpty() && !parameter.values().contains(value.text())) {
            throw DiagnosticException.at(
                    value.location(),
                    "parameter '" + parameter.name().text() + "' must be one of "
                            + String.join(", ", parameter.values()) + ", but is '" + value.text() + "'"
                            + Suggestions.didYouMean(value.text(), parameter.values()));
        }
    }
}
