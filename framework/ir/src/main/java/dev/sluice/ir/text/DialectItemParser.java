package dev.sluice.ir.text;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.attribute.OpaqueAttr;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.definition.ParametricDefinition;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.type.OpaqueType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Reads what begins with {@code !} or {@code #}: an alias, {@code !dialect.name<...>} or {@code !dialect<name ...>}. */
final class DialectItemParser {
    private DialectItemParser() {}

    /** Reads the item whose first word is next. The type is that of an attribute, where it is known. */
    static Interned parse(TextParser in, Word name, @Nullable Type type) {
        int start = in.pos;
        boolean bracketed = in.at(start + name.length) == '<';
        if (!bracketed && name.meaning instanceof Interned known) {
            in.skip(name);
            return known;
        }
        String full = name.text();
        int dot = full.indexOf('.');
        if (dot < 0 && !bracketed) {
            return in.aliases.parseUse(name, false);
        }
        String dialectName = full.substring(1, dot < 0 ? full.length() : dot);
        LoadedDialect dialect = in.context.definitions().findDialect(dialectName);
        if (dialect == null) {
            return parseOpaque(in, name, dialectName, type);
        }
        in.skip(name);
        if (dot >= 0) {
            Interned item = parseBody(in, dialect, dialectName, full.substring(dot + 1), start);
            in.remember(name, start, item);
            return item;
        }
        in.expect('<');
        Interned item = parseBody(in, dialect, dialectName, in.parseKeyword(), start);
        in.expect('>');
        return item;
    }

    private static Interned parseBody(
            TextParser in, LoadedDialect dialect, String dialectName, String mnemonic, int start) {
        boolean isType = in.text[start] == '!';
        ParametricDefinition definition = isType ? dialect.findType(mnemonic) : dialect.findAttribute(mnemonic);
        if (definition == null) {
            String hint = Suggestions.didYouMean(mnemonic, isType ? dialect.typeNames() : dialect.attributeNames());
            String what = isType ? "type" : "attribute";
            throw in.errorAt(start, "dialect '" + dialectName + "' has no " + what + " '" + mnemonic + "'" + hint);
        }
        return isType ? definition.parseType(in) : definition.parseAttribute(in);
    }

    private static Interned parseOpaque(TextParser in, Word name, String dialect, @Nullable Type type) {
        int start = in.pos;
        if (!in.context.allowsUnregistered()) {
            throw in.error(unknownDialect(in.context, name.text(), dialect)
                    + ". To keep it as it is, pass --allow-unregistered-dialect");
        }
        if (!Chars.isKeyword(dialect)) {
            throw in.error("'" + dialect + "' cannot be the name of a dialect");
        }
        int nameEnd = start + name.length;
        int stop = in.at(nameEnd) == '<' ? in.bracketEnd(nameEnd) : nameEnd;
        int bodyStart = start + dialect.length() + 2;
        String body = in.slice(bodyStart, bodyStart > nameEnd ? stop - 1 : stop);
        in.advanceTo(stop);
        if (in.text[start] == '!') {
            return OpaqueType.of(in.context, dialect, body);
        }
        return OpaqueAttr.of(in.context, dialect, body, in.accept(':') ? in.parseType() : type);
    }

    /** The start of a message about an operation, type or attribute whose dialect is not installed. */
    static String unknownDialect(Context context, String item, String dialect) {
        String nearest = Suggestions.nearest(dialect, context.definitions().dialectNames());
        String hint = nearest == null ? "" : " (did you mean '" + nearest + "'?)";
        return "'" + item + "' belongs to the unknown dialect '" + dialect + "'" + hint;
    }
}
