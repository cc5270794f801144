package dev.sluice.host.descriptor;

import dev.sluice.host.bundle.Pin;
import dev.sluice.ir.attribute.Location;
import dev.sluice.transform.pass.Step;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One descriptor file as it is written. Its shape has been checked, but not what its names refer to. If it extends
 * another, its only step is to include that.
 */
public record Descriptor(
        Path file,
        String description,
        Map<String, Parameter> parameters,
        List<Pin> pins,
        List<Entry> steps,
        @Nullable Word base,
        List<Edit> edits) {

    /** With no default it must be given. With no values it may be anything. */
    public record Parameter(Word name, @Nullable Word defaultValue, String description, List<String> values) {}

    /** A key with a value, or with a list of them. */
    public record Setting(Word name, List<Word> values, boolean isList, Location valueLocation) {}

    /**
     * An item under {@code steps}. It is taken if each parameter under {@code when} has one of the values there.
     *
     * @param name what edits call it: the name that it is given, or else its pass's or its include's
     */
    public record Entry(Action action, @Nullable String name, List<Setting> when) {}

    public sealed interface Action {}

    public record Run(Word pass, List<Setting> options) implements Action {}

    public record Include(Word target, List<Setting> arguments) implements Action {}

    public record Nest(Word anchor, boolean optional, List<Entry> steps) implements Action {}

    /** A branch for each value, in which the variable is one more parameter. */
    public record Fork(Setting variable, List<Entry> steps) implements Action {}

    /** Passes in MLIR's notation. */
    public record Passes(List<Step> steps) implements Action {}

    /** Puts steps before, after or in place of those with a name. To drop one is to replace it with none. */
    public record Edit(Place place, Word target, List<Entry> steps) {
        public enum Place {
            BEFORE,
            INSTEAD,
            AFTER
        }
    }

    /** With the parameters of the descriptor that it extends, less what it says of them itself. */
    Descriptor inheriting(Descriptor from) {
        Map<String, Parameter> merged = new LinkedHashMap<>(from.parameters);
        parameters.forEach((name, own) -> merged.merge(
                name,
                own,
                (inherited, unused) -> new Parameter(
                        own.name(),
                        own.defaultValue() != null ? own.defaultValue() : inherited.defaultValue(),
                        own.description().isEmpty() ? inherited.description() : own.description(),
                        own.values().isEmpty() ? inherited.values() : own.values())));
        return new Descriptor(
                file, description.isEmpty() ? from.description : description, merged, pins, steps, base, edits);
    }
}
