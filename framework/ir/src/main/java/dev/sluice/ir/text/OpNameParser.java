package dev.sluice.ir.text;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.List;

/** Reads the name of an operation and finds its kind. */
final class OpNameParser {
    private OpNameParser() {}

    /** A quoted name. */
    static OpKind parseGeneric(Lexer in) {
        int start = in.pos;
        Word word = in.words.get(start, in.stringEnd(start));
        OpKind kind = word.kind;
        if (kind != null) {
            in.skip(word);
            return kind;
        }
        String name = in.parseString();
        kind = in.context.definitions().findOp(name);
        if (kind == null) {
            kind = unregistered(in, start, name);
        }
        word.kind = kind;
        return kind;
    }

    private static OpKind unregistered(Lexer in, int start, String name) {
        if (name.isEmpty() || name.indexOf(0) >= 0) {
            throw in.errorAt(start, "the name of an operation cannot be empty or hold a null character");
        }
        String dialect = dialectOf(name);
        rejectIfKnown(in, start, dialect, name);
        if (!in.context.allowsUnregistered()) {
            String problem = DialectItemParser.unknownDialect(in.context, name, dialect);
            throw in.errorAt(start, problem + ". To keep it as it is, pass --allow-unregistered-dialect");
        }
        return in.context.definitions().unregisteredOp(name);
    }

    /** A bare name, which belongs to the default dialect if it has no dot. */
    static OpKind parseCustom(Lexer in, String defaultDialect) {
        Word word = in.peekWord();
        if (word == null) {
            throw in.expected("an operation");
        }
        OpKind kind = word.kind;
        if (kind == null
                || (kind.name().length() != word.length && !kind.dialectName().equals(defaultDialect))) {
            kind = findCustom(in, word.text(), defaultDialect);
            word.kind = kind;
        }
        in.skip(word);
        return kind;
    }

    private static OpKind findCustom(Lexer in, String written, String defaultDialect) {
        boolean brief = written.indexOf('.') < 0;
        String name = brief ? defaultDialect + '.' + written : written;
        OpKind kind = in.context.definitions().findOp(name);
        if (kind != null && kind.definition().hasCustomSyntax()) {
            return kind;
        } else if (kind != null) {
            throw in.error(
                    "'" + name + "' has no custom syntax; write it in the generic form, as \"" + name + "\"(...)");
        } else if (brief) {
            String hint = suggestOp(in, defaultDialect, name);
            throw in.error("unknown operation '" + written + "'"
                    + (hint.isEmpty() ? "; write its name with its dialect, as in dialect." + written : hint));
        }
        String dialect = dialectOf(name);
        rejectIfKnown(in, in.pos, dialect, name);
        throw in.error(DialectItemParser.unknownDialect(in.context, name, dialect)
                + ", so its custom syntax cannot be read. Add a plugin for it, or get the generic form with"
                + " 'mlir-opt --mlir-print-op-generic' and pass --allow-unregistered-dialect");
    }

    private static String dialectOf(String name) {
        int dot = name.indexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    private static void rejectIfKnown(Lexer in, int start, String dialect, String name) {
        if (in.context.definitions().findDialect(dialect) != null) {
            String hint = suggestOp(in, dialect, name);
            throw in.errorAt(start, "dialect '" + dialect + "' has no operation '" + name + "'" + hint);
        }
    }

    /** Compares names without their dialect, which would make any two look alike. */
    private static String suggestOp(Lexer in, String dialectName, String name) {
        LoadedDialect dialect = in.context.definitions().findDialect(dialectName);
        if (dialect == null) {
            return "";
        }
        String prefix = dialectName + '.';
        List<String> candidates = new ArrayList<>();
        for (String candidate : dialect.opNames()) {
            candidates.add(candidate.substring(prefix.length()));
        }
        String nearest = Suggestions.nearest(name.substring(Math.min(prefix.length(), name.length())), candidates);
        return nearest == null ? "" : "; did you mean '" + prefix + nearest + "'?";
    }
}
