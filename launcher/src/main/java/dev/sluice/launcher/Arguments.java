package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.diagnostic.Suggestions;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A command's flags and operands. One dash is as good as two. A command takes the flags it knows, and refuses the rest. */
final class Arguments {
    private final List<Flag> flags = new ArrayList<>();
    private final List<String> operands = new ArrayList<>();
    private final Set<String> known = new HashSet<>();

    /** @param written the word with its dashes, and with its value if that followed an equals sign */
    record Flag(String name, @Nullable String value, String written) {}

    Arguments(List<String> words, List<String> flagsWithValues) {
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (word.equals("--")) {
                rest.forEachRemaining(operands::add);
            } else if (!word.startsWith("-") || word.equals("-")) {
                operands.add(word);
            } else {
                int equals = word.indexOf('=');
                String name = word.substring(word.startsWith("--") ? 2 : 1, equals < 0 ? word.length() : equals);
                String value = equals < 0 ? null : word.substring(equals + 1);
                if (value == null && (name.equals("plugin") || flagsWithValues.contains(name))) {
                    if (!rest.hasNext()) {
                        throw new UsageException("'" + word + "' needs a value");
                    }
                    value = rest.next();
                }
                flags.add(new Flag(name, value, word));
            }
        }
    }

    static Path path(String text) {
        // Usually a shell variable that is not set. To Java it is the working directory, which nobody named.
        if (text.isEmpty()) {
            throw new UsageException("expected a path, but found an empty word");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new UsageException("'" + text + "' is not a path here: " + e.getReason());
        }
    }

    List<String> operands() {
        return operands;
    }

    /** The one operand of a command that takes exactly one. */
    String operand(String what) {
        if (operands.size() != 1) {
            throw new UsageException("expected " + what + (operands.isEmpty() ? "" : ", but found " + operands));
        }
        return operands.get(0);
    }

    /** Takes the flags that have any of these names, in the order given. */
    List<Flag> take(Collection<String> names) {
        known.addAll(names);
        List<Flag> taken = new ArrayList<>();
        for (Iterator<Flag> each = flags.iterator(); each.hasNext(); ) {
            Flag flag = each.next();
            if (names.contains(flag.name())) {
                taken.add(flag);
                each.remove();
            }
        }
        return taken;
    }

    List<String> values(String name) {
        List<String> values = new ArrayList<>();
        for (Flag flag : take(List.of(name))) {
            values.add(requireNonNull(flag.value()));
        }
        return values;
    }

    @Nullable
    String value(String name) {
        List<String> values = values(name);
        if (values.size() > 1) {
            throw new UsageException("'" + spelt(name) + "' is given twice");
        }
        return values.isEmpty() ? null : values.get(0);
    }

    boolean isOn(String name) {
        return isOn(name, false);
    }

    boolean isOn(String name, boolean byDefault) {
        boolean on = byDefault;
        for (Flag flag : take(List.of(name))) {
            on = switch (Objects.requireNonNullElse(flag.value(), "true")) {
                case "true", "True", "TRUE", "1" -> true;
                case "false", "False", "FALSE", "0" -> false;
                default ->
                    throw new UsageException("'" + spelt(name) + "' is true or false, not '" + flag.value() + "'");
            };
        }
        return on;
    }

    /** Fails if there is a flag that nothing has taken. */
    void refuseOthers() {
        if (!flags.isEmpty()) {
            String name = flags.get(0).name();
            String nearest = Suggestions.nearest(name, known);
            throw new UsageException("unknown flag '" + spelt(name) + "'"
                    + (nearest == null ? "" : "; did you mean '" + spelt(nearest) + "'?"));
        }
    }

    private static String spelt(String name) {
        return (name.length() == 1 ? "-" : "--") + name;
    }
}
