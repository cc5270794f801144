package dev.sluice.transform.pass;

import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.extension.Extensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A pass as a bundle contributes it: its name, where it may run, its options, and how to make it.
 *
 * <pre>{@code
 * PassDefinition.named("unroll").summary("Unrolls loops").anchor("func.func").options(FACTOR)
 *         .create((options, extensions) -> new Unroll(options.get(FACTOR)));
 * }</pre>
 */
public final class PassDefinition implements Extension {
    /** The tag that holds the summary, so that passes can be listed without loading them. */
    public static final String SUMMARY_TAG = "summary";

    private final String name;
    private final String summary;
    private final List<String> anchors;
    private final List<PassOption<?>> options;
    private final Factory factory;

    /** Makes a pass when a pipeline is checked. It rejects a mix of options with an {@link IllegalArgumentException}. */
    @FunctionalInterface
    public interface Factory {
        Pass create(PassOptions options, Extensions extensions);
    }

    /** Collects the parts of a definition. */
    public static final class Draft {
        private final String name;
        private String summary = "";
        private List<String> anchors = List.of();
        private final List<PassOption<?>> options = new ArrayList<>();

        private Draft(String name) {
            this.name = name;
        }

        /** One line, with no full stop. */
        public Draft summary(String text) {
            summary = text;
            return this;
        }

        /** The operations that it runs on. Without this it runs on any. */
        public Draft anchor(String... opNames) {
            anchors = List.of(opNames);
            return this;
        }

        public Draft options(PassOption<?>... more) {
            options.addAll(List.of(more));
            return this;
        }

        public PassDefinition create(Factory factory) {
            return new PassDefinition(this, factory);
        }

        /** Finishes a pass that needs neither options nor extensions. */
        public PassDefinition running(Pass pass) {
            return create((given, extensions) -> pass);
        }
    }

    private PassDefinition(Draft draft, Factory factory) {
        this.name = draft.name;
        this.summary = draft.summary;
        this.anchors = draft.anchors;
        this.options = List.copyOf(draft.options);
        this.factory = factory;
    }

    public static Draft named(String name) {
        return new Draft(name);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Map<String, List<String>> tags() {
        return Map.of(SUMMARY_TAG, List.of(summary));
    }

    public String summary() {
        return summary;
    }

    /** The names of the operations that it runs on; none means any. */
    public List<String> anchors() {
        return anchors;
    }

    public boolean runsOn(String opName) {
        return anchors.isEmpty() || anchors.contains(opName);
    }

    public List<PassOption<?>> options() {
        return options;
    }

    public @Nullable PassOption<?> option(String optionName) {
        for (PassOption<?> option : options) {
            if (option.name().equals(optionName)) {
                return option;
            }
        }
        return null;
    }

    public Pass create(PassOptions given, Extensions extensions) {
        return factory.create(given, extensions);
    }
}
