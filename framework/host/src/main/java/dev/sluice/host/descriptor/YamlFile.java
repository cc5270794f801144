package dev.sluice.host.descriptor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** A YAML file's nodes, read as the shapes that the caller expects, with an error at any that has another. */
final class YamlFile {
    /** Each alias of a collection can double the work. */
    private static final int MOST_ALIASES = 24;

    private final Context context;
    private final String name;
    private final String text;
    private final String[] lines;

    /** A key and its value. */
    record Field(Word key, Node value) {}

    YamlFile(String name, String text, Context context) {
        this.context = context;
        this.name = name;
        this.text = text;
        this.lines = text.split("\n", -1);
        context.addSource(name, text.getBytes(UTF_8));
    }

    static String textOf(Path file) {
        StringWriter content = new StringWriter();
        try (Reader reader = new YamlUnicodeReader(Files.newInputStream(file))) {
            reader.transferTo(content);
        } catch (CharacterCodingException e) {
            throw HostErrors.error("cannot read '" + file + "': it is not Unicode text; save it as UTF-8");
        } catch (IOException e) {
            throw HostErrors.cannot("read", file, e);
        }
        return content.toString();
    }

    Node root() {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                .setMaxAliasesForCollections(MOST_ALIASES)
                .build();
        try {
            return new Compose(settings)
                    .composeString(text)
                    .orElseThrow(() -> DiagnosticException.at(locate(Optional.empty()), "the descriptor is empty"));
        } catch (MarkedYamlEngineException e) {
            String during = e.getContext() == null || e.getContext().isEmpty() ? "" : ", " + e.getContext();
            throw DiagnosticException.at(
                    locate(e.getProblemMark()), "invalid YAML: " + e.getProblem() + during + hint(e));
        } catch (YamlEngineException e) {
            throw DiagnosticException.at(locate(Optional.empty()), "invalid YAML: " + e.getMessage());
        }
    }

    private String hint(MarkedYamlEngineException error) {
        for (int i = 0; i < lines.length; i++) {
            if (lines[i].indexOf('\u00A0') >= 0) {
                return "; line " + (i + 1) + " has a no-break space, which YAML does not take for a space";
            }
        }
        boolean atReference = error.getProblemMark()
                .filter(mark ->
                        mark.getLine() < lines.length && lines[mark.getLine()].startsWith("${", mark.getColumn() - 1))
                .isPresent();
        return atReference ? "; between braces or brackets, put quotes around \"${...}\"" : "";
    }

    Location locate(Node node) {
        return locate(node.getStartMark());
    }

    private Location locate(Optional<Mark> mark) {
        int line = Math.min(mark.map(Mark::getLine).orElse(0), lines.length - 1);
        // YAML counts characters, and locations count bytes.
        String whole = lines[line];
        int characters = Math.min(mark.map(Mark::getColumn).orElse(0), whole.codePointCount(0, whole.length()));
        int bytes = whole.substring(0, whole.offsetByCodePoints(0, characters)).getBytes(UTF_8).length;
        return Location.file(context, name, line + 1, bytes + 1);
    }

    /** Whether nothing follows a key. */
    static boolean isBlank(Node node) {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    Word word(Node node, String what) {
        if (node instanceof ScalarNode scalar) {
            return new Word(scalar.getValue(), locate(node));
        }
        throw expected(node, what);
    }

    List<Node> list(Node node, String what) {
        if (node instanceof SequenceNode sequence && !node.isRecursive()) {
            return sequence.getValue();
        }
        if (isBlank(node)) {
            return List.of();
        }
        throw expected(node, what);
    }

    /** The fields by key, in the order written. */
    Map<String, Field> fields(Node node, String what) {
        Map<String, Field> fields = new LinkedHashMap<>();
        if (isBlank(node)) {
            return fields;
        }
        if (!(node instanceof MappingNode mapping) || node.isRecursive()) {
            throw expected(node, what);
        }
        for (NodeTuple tuple : mapping.getValue()) {
            Word key = word(tuple.getKeyNode(), "a name");
            if (fields.put(key.text(), new Field(key, tuple.getValueNode())) != null) {
                throw DiagnosticException.at(key.location(), "'" + key.text() + "' is given twice");
            }
        }
        return fields;
    }

    DiagnosticException expected(Node node, String what) {
        return DiagnosticException.at(locate(node), "expected " + what);
    }
}
