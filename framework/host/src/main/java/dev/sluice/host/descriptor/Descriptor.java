package dev.sluice.host.descriptor;

import dev.sluice.host.bundle.Pin;
import dev.sluice.ir.attribute.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One descriptor file as it is written. Its shape has been checked, but not what its names refer to. */
public record Descriptor(
        Path file, String description, Map<String, Parameter> parameters, List<Pin> pins, List<Entry> steps) {

    /** With no default it must be given. With no values it may be anything. */
    public record Parameter(Word name, @Nullable Word defaultValue, String description, List<String> values) {}

    /** A key with a value, or with a list of them. */
    public record Setting(Word name, List<Word> values, boolean isList, Location valueLocation) {}

    /** An item under {@code steps}. It is taken if each parameter under {@code when} has one of the values there. */
    public sealed interface Entry {
        List<Setting> when();
    }

    public record Run(Word pass, List<Setting> options, List<Setting> when) implements Entry {}

    public record Include(Word target, List<Setting> arguments, List<Setting> when) implements Entry {}

    public record Nest(Word anchor, boolean optional, List<Entry> steps, List<Setting> when) implements Entry {}
}
