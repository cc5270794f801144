package dev.sluice.generator.model;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks up the names in one dialect's rules: its own declarations, and those of its imports as {@code dialect.Name}. */
public record Scope(DialectModel dialect, Function<Word, DialectModel> loader) {
    /** A declaration, with the scope in which its own rules are to be read. */
    public record Found(Declaration declaration, Scope home) {}

    public @Nullable Found find(Word name) {
        int dot = name.text().indexOf('.');
        Scope home = this;
        if (dot > 0) {
            String prefix = name.text().substring(0, dot);
            Word imported = dialect.items().words("import").stream()
                    .filter(word -> word.text().equals(prefix))
                    .findFirst()
                    .orElseThrow(() ->
                            name.error("'" + prefix + "' is not imported; add 'import " + prefix + "' to the dialect"));
            home = new Scope(loader.apply(imported), loader);
        }
        Declaration declaration = home.dialect.declarations().get(name.text().substring(dot + 1));
        return declaration == null ? null : new Found(declaration, home);
    }

    /** The enum that an attribute rule stands for: by its name, or by an attribute that holds nothing else. */
    public @Nullable Found enumOf(Rule rule) {
        Found found = rule.isTypeLiteral() ? null : find(rule.head());
        if (found != null && found.declaration() instanceof Declaration.Parametric wrapper) {
            List<Field> parameters = wrapper.parameters();
            found = parameters.size() == 1 && parameters.get(0).isSingle() && !wrapper.isType()
                    ? found.home().find(parameters.get(0).rule().head())
                    : null;
        }
        return found != null && found.declaration() instanceof Declaration.Enumeration ? found : null;
    }
}
