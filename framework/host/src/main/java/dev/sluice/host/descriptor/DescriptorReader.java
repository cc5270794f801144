package dev.sluice.host.descriptor;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.bundle.Pin;
import dev.sluice.host.descriptor.Descriptor.Action;
import dev.sluice.host.descriptor.Descriptor.Edit;
import dev.sluice.host.descriptor.Descriptor.Entry;
import dev.sluice.host.descriptor.Descriptor.Fork;
import dev.sluice.host.descriptor.Descriptor.Include;
import dev.sluice.host.descriptor.Descriptor.Nest;
import dev.sluice.host.descriptor.Descriptor.Parameter;
import dev.sluice.host.descriptor.Descriptor.Passes;
import dev.sluice.host.descriptor.Descriptor.Run;
import dev.sluice.host.descriptor.Descriptor.Setting;
import dev.sluice.host.descriptor.YamlFile.Field;
import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.transform.pass.PipelineParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Checks the shape of one descriptor file. The JSON Schema beside the stock descriptors states the same for editors. */
final class DescriptorReader {
    private static final List<String> TOP_KEYS =
            List.of("description", "parameters", "bundles", "steps", "extends", "edits");
    private static final List<String> PARAMETER_KEYS = List.of("default", "description", "values");
    private static final List<String> EDIT_KEYS = List.of("before", "after", "replace", "drop");
    private static final List<String> STEP_KEYS =
            List.of("include", "with", "nest", "fork", "pipeline", "steps", "optional", "when", "name");
    private static final String A_STEP = "a step: a pass, an 'include', a 'nest', a 'fork' or a 'pipeline'";

    private final YamlFile yaml;

    private DescriptorReader(YamlFile yaml) {
        this.yaml = yaml;
    }

    static Descriptor read(Path file, String text, Context context) {
        return new DescriptorReader(new YamlFile(file.toString(), text, context)).descriptor(file);
    }

    private Descriptor descriptor(Path file) {
        Node root = yaml.root();
        Map<String, Field> fields = yaml.fields(root, "a descriptor, which is a mapping with the key 'steps'");
        allowOnly(fields, TOP_KEYS);
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        for (Field field : fieldsUnder(fields, "parameters", "parameters by name")) {
            parameters.put(field.key().text(), parameter(field));
        }
        List<Pin> pins = new ArrayList<>();
        for (Word pin : wordsUnder(fields, "bundles")) {
            pins.add(new Pin(pin.text(), pin.location()));
        }
        Field extended = fields.get("extends");
        Field misplaced = fields.get(extended == null ? "edits" : "steps");
        if (misplaced != null) {
            throw DiagnosticException.at(
                    misplaced.key().location(), "a descriptor has either 'steps', or 'extends' with 'edits'");
        }
        if (extended == null) {
            return new Descriptor(file, description(fields), parameters, pins, steps(fields, root), null, List.of());
        }
        Word base = yaml.word(extended.value(), "a stock descriptor's name, or a path");
        Field edits = fields.get("edits");
        return new Descriptor(
                file,
                description(fields),
                parameters,
                pins,
                List.of(new Entry(new Include(base, List.of()), null, List.of())),
                base,
                edits == null
                        ? List.of()
                        : yaml.list(edits.value(), "a list of edits").stream()
                                .map(this::edit)
                                .toList());
    }

    private Edit edit(Node node) {
        String what = "an edit: 'before', 'after' or 'replace' with 'steps', or 'drop'";
        Map<String, Field> fields = yaml.fields(node, what);
        allowOnly(fields, Stream.concat(EDIT_KEYS.stream(), Stream.of("steps")).toList());
        List<String> verbs = EDIT_KEYS.stream().filter(fields::containsKey).toList();
        if (verbs.size() != 1 || (verbs.contains("drop") && fields.size() > 1)) {
            throw yaml.expected(node, what);
        }
        Word target = yaml.word(requireNonNull(fields.get(verbs.get(0))).value(), "the name of a step");
        return switch (verbs.get(0)) {
            case "before" -> new Edit(Edit.Place.BEFORE, target, steps(fields, node));
            case "after" -> new Edit(Edit.Place.AFTER, target, steps(fields, node));
            case "replace" -> new Edit(Edit.Place.INSTEAD, target, steps(fields, node));
            default -> new Edit(Edit.Place.INSTEAD, target, List.of());
        };
    }

    private Parameter parameter(Field parameter) {
        Map<String, Field> fields = yaml.fields(parameter.value(), "a parameter, such as {default: x, description: y}");
        allowOnly(fields, PARAMETER_KEYS);
        List<String> values = new ArrayList<>();
        for (Word value : wordsUnder(fields, "values")) {
            values.add(value.text());
        }
        Field given = fields.get("default");
        Word defaultValue = given == null ? null : yaml.word(given.value(), "a single value");
        return new Parameter(parameter.key(), defaultValue, description(fields), values);
    }

    private String description(Map<String, Field> fields) {
        Field field = fields.get("description");
        return field == null ? "" : yaml.word(field.value(), "text").text().strip();
    }

    private List<Entry> steps(Map<String, Field> fields, Node owner) {
        Field field = fields.get("steps");
        if (field == null) {
            throw yaml.expected(owner, "the key 'steps' here");
        }
        List<Entry> steps = new ArrayList<>();
        for (Node step : yaml.list(field.value(), "a list of steps")) {
            steps.add(step(step));
        }
        return steps;
    }

    private Entry step(Node node) {
        if (node instanceof ScalarNode && !YamlFile.isBlank(node)) {
            Word pass = yaml.word(node, "a pass");
            return new Entry(new Run(pass, List.of()), pass.text(), List.of());
        }
        Map<String, Field> fields = yaml.fields(node, A_STEP);
        List<Setting> when =
                settings(fieldsUnder(fields, "when", "parameters, each with the values that take this step"));
        fields.remove("when");
        Field given = fields.remove("name");
        Action action = action(fields, node);
        Word name = given != null
                ? yaml.word(given.value(), "a name for the step")
                : action instanceof Run run ? run.pass() : action instanceof Include include ? include.target() : null;
        return new Entry(action, name == null ? null : name.text(), when);
    }

    private Action action(Map<String, Field> fields, Node node) {
        Field include = fields.get("include");
        if (include != null) {
            allowOnly(fields, List.of("include", "with", "when", "name"));
            Word target = yaml.word(include.value(), "a stock descriptor's name, or a path");
            return new Include(target, settings(fieldsUnder(fields, "with", "values by parameter")));
        }
        Field nest = fields.get("nest");
        if (nest != null) {
            allowOnly(fields, List.of("nest", "steps", "optional", "when", "name"));
            return new Nest(yaml.word(nest.value(), "an operation's name"), isOptional(fields), steps(fields, node));
        }
        Field fork = fields.get("fork");
        if (fork != null) {
            allowOnly(fields, List.of("fork", "steps", "when", "name"));
            String what = "one variable with its values, such as {chip: [a, b]}";
            List<Setting> variables = settings(fieldsUnder(fields, "fork", what));
            if (variables.size() != 1) {
                throw yaml.expected(fork.value(), what);
            }
            return new Fork(variables.get(0), steps(fields, node));
        }
        Field pipeline = fields.get("pipeline");
        if (pipeline != null) {
            allowOnly(fields, List.of("pipeline", "when", "name"));
            return passes(yaml.word(pipeline.value(), "a pipeline string"));
        }
        return pass(List.copyOf(fields.values()), node);
    }

    private static Passes passes(Word string) {
        try {
            // A context holds one text for each name, and a descriptor may have several strings.
            Location.FileRange at = requireNonNull(string.location().filePosition());
            String name = "<the pipeline at " + at.file() + ":" + at.line() + ">";
            return new Passes(PipelineParser.parseSteps(Context.of(), name, string.text()));
        } catch (DiagnosticException malformed) {
            throw malformed.withNote(string.location(), "in this string");
        }
    }

    private Run pass(List<Field> fields, Node node) {
        if (fields.isEmpty()) {
            throw yaml.expected(node, A_STEP);
        }
        Field pass = fields.get(0);
        if (fields.size() > 1 || (pass.value() instanceof ScalarNode && !YamlFile.isBlank(pass.value()))) {
            for (Field field : fields) {
                if (!STEP_KEYS.contains(field.key().text())
                        && Suggestions.nearest(field.key().text(), STEP_KEYS) != null) {
                    throw unknownKey(field.key(), STEP_KEYS);
                }
            }
        }
        if (fields.size() > 1) {
            Word extra = fields.get(1).key();
            throw DiagnosticException.at(
                    extra.location(),
                    "a step runs one pass; indent '" + extra.text() + "' further to make it an option of '"
                            + pass.key().text() + "', or begin a new step with '-'");
        }
        return new Run(
                pass.key(),
                settings(yaml.fields(pass.value(), "options, such as {name: value}")
                        .values()));
    }

    private boolean isOptional(Map<String, Field> fields) {
        Field field = fields.get("optional");
        if (field == null) {
            return false;
        }
        return switch (yaml.word(field.value(), "true or false").text()) {
            case "true" -> true;
            case "false" -> false;
            default -> throw yaml.expected(field.value(), "true or false");
        };
    }

    private List<Setting> settings(Collection<Field> fields) {
        List<Setting> settings = new ArrayList<>();
        for (Field field : fields) {
            Node value = field.value();
            boolean isList = value instanceof SequenceNode;
            List<Word> values = isList ? words(value) : List.of(yaml.word(value, "a value, or a list of values"));
            settings.add(new Setting(field.key(), values, isList, yaml.locate(value)));
        }
        return settings;
    }

    private Collection<Field> fieldsUnder(Map<String, Field> fields, String key, String what) {
        Field field = fields.get(key);
        return field == null ? List.of() : yaml.fields(field.value(), what).values();
    }

    private List<Word> wordsUnder(Map<String, Field> fields, String key) {
        Field field = fields.get(key);
        return field == null ? List.of() : words(field.value());
    }

    private List<Word> words(Node list) {
        List<Word> words = new ArrayList<>();
        for (Node item : yaml.list(list, "a list, such as [a, b]")) {
            words.add(yaml.word(item, "a single value"));
        }
        return words;
    }

    private static void allowOnly(Map<String, Field> fields, List<String> keys) {
        for (Field field : fields.values()) {
            if (!keys.contains(field.key().text())) {
                throw unknownKey(field.key(), keys);
            }
        }
    }

    private static DiagnosticException unknownKey(Word key, List<String> keys) {
        return DiagnosticException.at(
                key.location(), "unknown key '" + key.text() + "'" + Hints.choices(key.text(), keys));
    }
}
