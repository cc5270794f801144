package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DistinctAttr;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.type.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints and parses, one at a time, the attributes and types that a binary file holds as text. */
public final class ItemText {
    private final Context context;
    private final Aliases aliases = new Aliases();
    private final @Nullable Map<Long, DistinctAttr> distincts;

    /** With {@code shareDistincts}, a distinct attribute's number means the same in every text that this parses. */
    public ItemText(Context context, boolean shareDistincts) {
        this.context = context;
        this.distincts = shareDistincts ? new HashMap<>() : null;
    }

    public byte[] print(Attribute attribute) {
        return new TextPrinter(aliases).print(attribute).toString().getBytes(UTF_8);
    }

    public byte[] print(Type type) {
        return new TextPrinter(aliases).print(type).toString().getBytes(UTF_8);
    }

    /** Whether some text named a resource, whose bytes it does not hold. */
    public boolean printedResource() {
        return !aliases.blobs().isEmpty();
    }

    public Attribute parseAttribute(byte[] text) {
        TextParser parser = parserOf(text);
        return parser.atEndWith(parser.parseAttribute());
    }

    public Type parseType(byte[] text) {
        TextParser parser = parserOf(text);
        return parser.atEndWith(parser.parseType());
    }

    private TextParser parserOf(byte[] text) {
        TextParser parser = new TextParser(new Source(context, "<text>", text));
        if (distincts != null) {
            parser.distincts = distincts;
        }
        return parser;
    }
}
