package dev.sluice.transform.pass;

import dev.sluice.ir.attribute.Location;
import java.util.StringJoiner;

/** A pass at one place in a checked pipeline. */
public final class ScheduledPass implements Stage {
    private final PassDefinition definition;
    private final String bundle;
    private final PassOptions options;
    private final Location location;
    private final Pass pass;

    ScheduledPass(PassDefinition definition, String bundle, PassOptions options, Location location, Pass pass) {
        this.definition = definition;
        this.bundle = bundle;
        this.options = options;
        this.location = location;
        this.pass = pass;
    }

    public String name() {
        return definition.name();
    }

    public PassDefinition definition() {
        return definition;
    }

    public String bundle() {
        return bundle;
    }

    public PassOptions options() {
        return options;
    }

    /** Where the pipeline names it. */
    public Location location() {
        return location;
    }

    Pass pass() {
        return pass;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ", "{", "}").setEmptyValue("");
        for (PassOption<?> option : definition.options()) {
            text.add(option.name() + "=" + options.format(option));
        }
        return name() + text;
    }
}
