package dev.sluice.ir.text;

import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DistinctAttr;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads types and attributes. Text such as {@code memref<?xf32>} is parsed once, and afterwards only recognised. */
class TextParser extends Lexer {
    private final Map<String, Type> namedTypes = new HashMap<>();
    private static final int MAX_REMEMBERED_BYTES = 400;

    /** The distinct attributes read so far, by number. */
    Map<Long, DistinctAttr> distincts = new HashMap<>();

    final AttributeParser attributes = new AttributeParser(this);
    final AliasDefinitions aliases = new AliasDefinitions(this);
    private final TypeParser types = new TypeParser(this);
    private @Nullable ResourceParser resources;
    /** Where the latest placeholder type was read. */
    int placeholderAt = -1;

    TextParser(Source source) {
        this(source, 0, source.text().length);
    }

    TextParser(Source source, int from, int to) {
        super(source, from, to);
    }

    final ResourceParser resources() {
        if (resources == null) {
            resources = new ResourceParser(this);
        }
        return resources;
    }

    /** Returns what was parsed, if it was all of the text. */
    final <T> T atEndWith(T parsed) {
        if (!atEnd()) {
            throw expected("the end of the input");
        }
        return parsed;
    }

    /**
     * The word for a name and the {@code <...>} right after it, or null unless that is short. Brackets are only counted,
     * so it gets a meaning only if parsing ends just where it does.
     */
    final @Nullable Word peekBracketed(Word name) {
        return at(pos + name.length) == '<' ? peekBalanced(pos + name.length, name.hash, '<', '>') : null;
    }

    /** As {@link #peekBracketed}, for a dictionary. */
    final @Nullable Word peekBraced() {
        return at(pos) == '{' ? peekBalanced(pos, 0, '{', '}') : null;
    }

    private @Nullable Word peekBalanced(int from, int prefixHash, char opener, char closer) {
        int hash = prefixHash;
        int open = 0;
        for (int i = from, limit = Math.min(end, from + MAX_REMEMBERED_BYTES); i < limit; i++) {
            byte c = text[i];
            hash = WordTable.mix(hash, c);
            if (c == opener) {
                open++;
            } else if (c == closer && text[i - 1] != '-' && --open == 0) {
                return words.get(pos, i + 1, hash);
            }
        }
        return null;
    }

    /** Notes what a word from {@link #peekBracketed} turned out to spell, having been parsed from {@code start}. */
    final void remember(@Nullable Word spelling, int start, Object meaning) {
        if (spelling != null && consumed == start + spelling.length) {
            spelling.meaning = meaning;
        }
    }

    /** The error for the parameters that a factory refused. */
    final DiagnosticException refused(int position, IllegalArgumentException reason) {
        return errorAt(position, String.valueOf(reason.getMessage()));
    }

    @Override
    public final Type firstTypeNamed(String name, Type type) {
        Type first = namedTypes.putIfAbsent(name, type);
        return first != null ? first : type;
    }

    @Override
    public final boolean atType() {
        return types.atType();
    }

    @Override
    public final Type parseType() {
        Word word = peekWord();
        if (word != null && word.meaning instanceof Type known) {
            skip(word);
            return known;
        }
        int start = pos;
        Type type = types.parse();
        if (type.isPlaceholder()) {
            placeholderAt = start;
        }
        return type;
    }

    @Override
    public final List<Type> parseTypes() {
        List<Type> list = new ArrayList<>(4);
        do {
            list.add(parseType());
        } while (accept(','));
        return list;
    }

    /** Any number of types between two brackets. */
    final List<Type> parseTypeList(char open, char close) {
        expect(open);
        List<Type> list = peek() == close ? new ArrayList<>(0) : parseTypes();
        expect(close);
        return list;
    }

    @Override
    public final List<Type> parseResultTypes() {
        return peek() == '(' ? parseTypeList('(', ')') : List.of(parseType());
    }

    @Override
    public final boolean atAttribute() {
        return attributes.atAttribute();
    }

    @Override
    public final Attribute parseAttribute() {
        return attributes.parse(null);
    }

    @Override
    public final Attribute parseAttribute(Type type) {
        return attributes.parse(type);
    }

    @Override
    public final AffineMap parseAffineMap() {
        return new AffineParser(this).parseBareMap();
    }

    @Override
    public final long[] parseDimensions() {
        long[] sizes = {};
        while (peek() == '?' || Chars.isDigit(peek())) {
            if (sizes.length == IrText.MAX_NESTING) {
                throw tooDeep();
            }
            sizes = Arrays.copyOf(sizes, sizes.length + 1);
            sizes[sizes.length - 1] = accept('?') ? ShapedType.DYNAMIC : parseSize();
            expect('x');
        }
        return sizes;
    }

    /** The size of a dimension, where {@code 0xf32} is no hexadecimal number. */
    final long parseSize() {
        if (atHex()) {
            advanceTo(pos + 1);
            return 0;
        }
        if (!Chars.isDigit(peek())) {
            throw expected("the size of a dimension");
        }
        return parseInteger();
    }
}
