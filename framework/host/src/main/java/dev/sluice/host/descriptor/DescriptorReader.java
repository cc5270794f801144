package dev.sluice.host.descriptor;

import dev.sluice.host.bundle.Pin;
import dev.sluice.host.descriptor.Descriptor.Entry;
import dev.sluice.host.descriptor.Descriptor.Include;
import dev.sluice.host.descriptor.Descriptor.Nest;
import dev.sluice.host.descriptor.Descriptor.Parameter;
import dev.sluice.host.descriptor.Descriptor.Run;
import dev.sluice.host.descriptor.Descriptor.Setting;
import dev.sluice.host.descriptor.YamlFile.Field;
import dev.sluice.ir.Context;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Suggestions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Checks the shape of one descriptor file. The JSON Schema beside the stock descriptors states the same for editors. */
final class DescriptorReader {
    private static final List<String> TOP_KEYS = List.of("description", "parameters", "bundles", "steps");
    private static final List<String> PARAMETER_KEYS = List.of("default", "description", "values");
    private static final List<String> INCLUDE_KEYS = List.of("include", "with", "when");
    private static final List<String> NEST_KEYS = List.of("nest", "steps", "optional", "when");
    private static final List<String> STEP_KEYS = List.of("include", "with", "nest", "steps", "optional", "when");

    private final YamlFile yaml;

    private DescriptorReader(YamlFile yaml) {
        this.yaml = yaml;
    }

    static Descriptor read(Path file, Context context) {
        return new DescriptorReader(new YamlFile(file, context)).descriptor(file);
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
        return new Descriptor(file, description(fields), parameters, pins, steps(fields, root));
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
            return new Run(yaml.word(node, "a pass"), List.of(), List.of());
        }
        Map<String, Field> fields = yaml.fields(node, "a step: a pass, an 'include' or a 'nest'");
        List<Setting> when =
                settings(fieldsUnder(fields, "when", "parameters, each with the values that take this step"));
        Field include = fields.get("include");
        if (include != null) {
            allowOnly(fields, INCLUDE_KEYS);
            Word target = yaml.word(include.value(), "a stock descriptor's name, or a path");
            return new Include(target, settings(fieldsUnder(fields, "with", "values by parameter")), when);
        }
        Field nest = fields.get("nest");
        if (nest != null) {
            allowOnly(fields, NEST_KEYS);
            return new Nest(
                    yaml.word(nest.value(), "an operation's name"), isOptional(fields), steps(fields, node), when);
        }
        fields.remove("when");
        return pass(List.copyOf(fields.values()), node, when);
    }

    private Run pass(List<Field> fields, Node node, List<Setting> when) {
        if (fields.isEmpty()) {
            throw yaml.expected(node, "a step: a pass, an 'include' or a 'nest'");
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
                        .values()),
                when);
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
