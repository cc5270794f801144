package dev.sluice.transform.pass;

import dev.sluice.ir.attribute.Location;
import java.util.List;

/** A pipeline as it was written, in a descriptor or a string, before {@link PassPipeline#check} has seen it. */
public sealed interface Step {
    /** The anchor of a nest that runs on every operation that its passes accept. */
    String ANY = "any";

    /** Where its name is written. */
    Location location();

    /** Runs a pass. */
    record Run(String pass, Location location, List<Option> options) implements Step {}

    /** Runs steps on each operation of a name that lies directly in the current one. */
    record Nest(String anchor, Location location, List<Step> steps) implements Step {}

    /** Runs each branch, a nest with the anchor of the one around the fork, on a copy of the current operation. */
    record Branches(Location location, List<Nest> branches) implements Step {}

    /** An option with its value, which is empty for a bare flag. */
    record Option(String name, Location location, String text, Location valueLocation) {
        /** An option with a plain value, in which a list option still takes commas as separators. */
        public static Option of(String name, Location location, String value, Location valueLocation) {
            return new Option(name, location, value, valueLocation);
        }

        public static Option ofList(String name, Location location, List<String> items, Location valueLocation) {
            return new Option(name, location, OptionText.join(items), valueLocation);
        }
    }
}
