package dev.sluice.generator.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.generator.DefinitionException;
import dev.sluice.generator.parse.DialectParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host entries that apply in one dialect: the built-in ones, those of its imports, and its own. */
public final class HostMappings {
    /** An entry, with the scope that its names are to be read in. */
    public record Mapping(HostEntry entry, Scope home) {}

    private final Map<String, Mapping> byKey = new HashMap<>();

    /** Throws a {@link DefinitionException} if two entries disagree. */
    public HostMappings(Scope scope) {
        add(new Scope(builtIn(), scope.loader()));
        scope.dialect()
                .items()
                .words("import")
                .forEach(name -> add(new Scope(scope.loader().apply(name), scope.loader())));
        add(scope);
    }

    private static DialectModel builtIn() {
        String name = "builtin-hosts.dialect";
        try (InputStream resource = requireNonNull(HostMappings.class.getResourceAsStream(name))) {
            Map<String, DialectModel> parsed = new HashMap<>();
            return requireNonNull(
                    parsed.get(DialectParser.parse(name, new String(resource.readAllBytes(), UTF_8), parsed)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(Scope home) {
        for (HostEntry entry : home.dialect().hosts()) {
            Mapping earlier = byKey.putIfAbsent(
                    key(entry.language(), entry.isType(), home, entry.key()), new Mapping(entry, home));
            if (earlier != null && !earlier.entry().value().equals(entry.value())) {
                String subject = "'" + entry.key() + "' is mapped to the " + entry.language() + " type ";
                throw new DefinitionException(entry.hostType()
                                .describe("error", subject + "'" + entry.value() + "' here")
                        + "\n"
                        + earlier.entry()
                                .hostType()
                                .describe("note", "but to '" + earlier.entry().value() + "' here"));
            }
        }
    }

    /** The entry for a type class or an attribute rule that is written in {@code home}, if there is one. */
    public @Nullable Mapping find(String language, boolean isType, Scope home, Rule rule) {
        return byKey.get(key(language, isType, home, rule));
    }

    private static String key(String language, boolean isType, Scope home, Rule rule) {
        return language + (isType ? " type " : " attribute ") + spelling(home, rule);
    }

    /** The same for a rule wherever it is written. */
    private static String spelling(Scope home, Rule rule) {
        Scope.Found found = rule.isTypeLiteral() || !rule.arguments().isEmpty() ? null : home.find(rule.head());
        if (found != null) {
            return found.home().dialect().qualify(found.declaration().className());
        }
        return rule.name()
                + rule.arguments().stream()
                        .map(argument -> spelling(home, argument))
                        .toList();
    }
}
