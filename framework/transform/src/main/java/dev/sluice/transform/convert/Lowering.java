package dev.sluice.transform.convert;

import dev.sluice.ir.Context;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.pass.PassDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Patterns and type rules that take some dialects to others. A bundle contributes each once; named passes and {@code
 * lower-to} both use it.
 *
 * <pre>{@code
 * Lowering.named("toy-to-arith").takes("toy").gives("arith").rules(rules -> rules.oneToOne("toy.add", "arith.addi"));
 * }</pre>
 */
public final class Lowering implements Extension {
    private final String name;
    private final Map<String, List<String>> tags;
    private final List<Setting<?>> settings;
    private final Settings provided;
    private final Consumer<Rules> contribution;

    /** Collects the parts of a lowering. */
    public static final class Draft {
        private final String name;
        private final Map<String, List<String>> tags = new TreeMap<>();
        private List<Setting<?>> settings = List.of();
        private Settings provided = Settings.NONE;

        private Draft(String name) {
            this.name = name;
        }

        /** The dialects whose operations it converts. */
        public Draft takes(String... dialects) {
            return tag(LoweringTags.TAKES, dialects);
        }

        /** Single operations that it converts, where it has no use for the rest of their dialects. */
        public Draft takesOps(String... opNames) {
            return tag(LoweringTags.OPS, opNames);
        }

        /** Every dialect of which its patterns make operations, even one that it takes. */
        public Draft gives(String... dialects) {
            return tag(LoweringTags.GIVES, dialects);
        }

        /** Limits it to modules with this {@link Setting#TARGET}. */
        public Draft target(String target) {
            return tag(LoweringTags.TARGET, target);
        }

        /** Keeps it out of the passes that apply every installed lowering to a dialect, such as convert-to-llvm. */
        public Draft notInGenericPasses() {
            return tag(LoweringTags.NOT_GENERIC, "true");
        }

        /** Has lower-to use it only where it is preferred by name. */
        public Draft onRequest() {
            return tag(LoweringTags.ON_REQUEST, "true");
        }

        /**
         * Has lower-to install it only on seeing one of its operations, and not merely because another lowering gives
         * their dialect. This suits rare operations of a common dialect.
         */
        public Draft onSight() {
            return tag(LoweringTags.ON_SIGHT, "true");
        }

        /** The settings that users can give it. */
        public Draft settings(Setting<?>... userSettings) {
            settings = List.of(userSettings);
            List<String> names = new ArrayList<>();
            for (Setting<?> setting : userSettings) {
                names.add(setting.option().name());
            }
            tags.put(LoweringTags.SETTINGS, names);
            return this;
        }

        /** Gives a setting to all lowerings that run with it, unless the module or an option does. */
        public <T> Draft provides(Setting<T> setting, T value) {
            provided = provided.with(setting, value);
            return this;
        }

        /** Finishes it. The contribution is called once for each run of a pipeline and each set of settings. */
        public Lowering rules(Consumer<Rules> contribution) {
            return new Lowering(this, contribution);
        }

        private Draft tag(String key, String... values) {
            tags.put(key, List.of(values));
            return this;
        }
    }

    private Lowering(Draft draft, Consumer<Rules> contribution) {
        this.name = draft.name;
        this.tags = Collections.unmodifiableMap(new TreeMap<>(draft.tags));
        this.settings = draft.settings;
        this.provided = draft.provided;
        this.contribution = contribution;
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
        return tags;
    }

    public List<Setting<?>> settings() {
        return settings;
    }

    /** A pass that runs this alone, with an option for each of its settings. {@link LoweringPass} can do more. */
    public PassDefinition asPass(String passName, String summary) {
        PassDefinition.Draft pass = PassDefinition.named(passName).summary(summary);
        for (Setting<?> setting : settings) {
            pass.options(setting.option());
        }
        return pass.create((options, extensions) -> {
            Settings given = Settings.NONE;
            for (Setting<?> setting : settings) {
                given = given.with(setting, options);
            }
            return LoweringPass.of(this).with(given);
        });
    }

    /** Gathers the rules of lowerings that run together, in the same order. */
    public static List<Rules> contribute(List<Lowering> lowerings, Context context, Settings given) {
        Settings provided = Settings.NONE;
        for (Lowering lowering : lowerings) {
            provided = lowering.provided.overriddenBy(provided);
        }
        Settings settings = provided.overriddenBy(given);
        List<Rules> all = new ArrayList<>();
        for (Lowering lowering : lowerings) {
            Rules rules = new Rules(context, settings);
            lowering.contribution.accept(rules);
            all.add(rules);
        }
        return all;
    }
}
