package dev.sluice.ir.text;

import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.DistinctAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.IntegerSetAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.OpaqueAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads each kind of attribute. */
final class AttributeParser {
    private static final List<String> KEYWORDS = List.of(
            "true",
            "false",
            "unit",
            "dense",
            "array",
            "strided",
            "affine_map",
            "affine_set",
            "loc",
            "distinct",
            "sparse",
            "dense_resource");

    private final TextParser in;

    AttributeParser(TextParser in) {
        this.in = in;
    }

    boolean atAttribute() {
        char c = in.peek();
        if (Chars.isDigit(c) || "\"#@[{".indexOf(c) >= 0 || (c == '-' && in.at(in.pos + 1) != '>')) {
            return true;
        }
        String keyword = in.peekKeyword();
        return (keyword != null && KEYWORDS.contains(keyword)) || in.atType();
    }

    /** If a type is given, the text has none. */
    Attribute parse(@Nullable Type type) {
        int start = in.pos;
        char c = in.peek();
        if (c == '-' || Chars.isDigit(c)) {
            NumberLiteral number = new NumberLiteral(in);
            return number.toAttribute(type != null ? type : in.accept(':') ? in.parseType() : number.defaultType());
        }
        Word name = c == '#' ? in.peekPrefixed() : in.peekWord();
        Word spelling = name == null ? null : in.peekBracketed(name);
        if (spelling != null && spelling.meaning instanceof Attribute known) {
            in.skip(spelling);
            return known;
        }
        in.enter();
        try {
            Attribute parsed = name == null ? parseUnnamed(type) : parseNamed(name, type);
            // What may be followed by a type is not settled by the text in its brackets.
            if (parsed.type() == null && !(parsed instanceof OpaqueAttr || parsed instanceof TypeAttr)) {
                in.remember(spelling, start, parsed);
            }
            return parsed;
        } catch (IllegalArgumentException reason) {
            throw in.refused(start, reason);
        } finally {
            in.leave();
        }
    }

    private Attribute parseUnnamed(@Nullable Type type) {
        return switch (in.peek()) {
            case '"' -> parseString(type);
            case '@' -> parseSymbolRef();
            case '[' -> parseArray();
            case '{' -> parseDictionary();
            case '(', '!' -> TypeAttr.of(in.parseType());
            default -> throw in.expected("an attribute");
        };
    }

    private Attribute parseNamed(Word name, @Nullable Type type) {
        if (in.peek() == '#') {
            return (Attribute) DialectItemParser.parse(in, name, type);
        }
        String keyword = name.text();
        if (!KEYWORDS.contains(keyword)) {
            if (!in.atType()) {
                throw in.error("expected an attribute, but found '" + keyword + "'"
                        + Suggestions.didYouMean(keyword, KEYWORDS));
            }
            return TypeAttr.of(in.parseType());
        }
        int start = in.pos;
        in.skip(name);
        return switch (keyword) {
            case "true", "false" -> IntegerAttr.ofBool(in.context, keyword.equals("true"));
            case "unit" -> UnitAttr.of(in.context);
            case "dense", "sparse" -> DenseParser.parseElements(in, type, keyword.equals("sparse"));
            case "dense_resource" -> in.resources().parseUse(type);
            case "array" -> DenseParser.parseArray(in);
            case "strided" -> parseStrided();
            case "affine_map" -> AffineMapAttr.of(in.context, new AffineParser(in).parseMap());
            case "affine_set" -> IntegerSetAttr.of(in.context, new AffineParser(in).parseSet());
            case "loc" -> LocationParser.parse(in, false);
            default -> parseDistinct(start);
        };
    }

    private Attribute parseString(@Nullable Type type) {
        StringAttr string = StringAttr.ofBytes(in.context, in.parseBytes());
        return type != null ? string.withType(type) : in.accept(':') ? string.withType(in.parseType()) : string;
    }

    private Attribute parseSymbolRef() {
        String root = in.parseSymbolName();
        List<String> nested = new ArrayList<>(0);
        while (in.accept("::")) {
            nested.add(in.parseSymbolName());
        }
        return SymbolRefAttr.of(in.context, root, nested);
    }

    private Attribute parseArray() {
        List<Attribute> elements = new ArrayList<>();
        in.expect('[');
        if (in.peek() != ']') {
            do {
                elements.add(parse(null));
            } while (in.accept(','));
        }
        in.expect(']');
        return ArrayAttr.of(in.context, elements);
    }

    DictionaryAttr parseDictionary() {
        int start = in.pos;
        Word spelling = in.peekBraced();
        if (spelling != null && spelling.meaning instanceof DictionaryAttr known) {
            in.skip(spelling);
            return known;
        }
        DictionaryAttr dictionary = parseEntries();
        in.remember(spelling, start, dictionary);
        return dictionary;
    }

    private DictionaryAttr parseEntries() {
        List<NamedAttribute> entries = new ArrayList<>();
        Set<String> names = new HashSet<>();
        in.expect('{');
        if (in.peek() != '}') {
            do {
                int start = in.pos;
                String name = parseEntryName();
                if (!names.add(name)) {
                    throw in.errorAt(start, "duplicate key '" + name + "' in the dictionary");
                }
                entries.add(new NamedAttribute(name, in.accept('=') ? parse(null) : UnitAttr.of(in.context)));
            } while (in.accept(','));
        }
        in.expect('}');
        return DictionaryAttr.of(in.context, entries);
    }

    private String parseEntryName() {
        if (in.peekWord() != null) {
            return in.parseKeyword();
        }
        if (in.peek() != '"' || in.at(in.pos + 1) == '"') {
            throw in.expected("the name of an attribute");
        }
        return in.parseString();
    }

    private Attribute parseStrided() {
        in.expect('<');
        in.expect('[');
        long[] strides = {};
        while (strides.length == 0 ? in.peek() != ']' : in.accept(',')) {
            strides = Arrays.copyOf(strides, strides.length + 1);
            strides[strides.length - 1] = parseStride();
        }
        in.expect(']');
        long offset = 0;
        if (in.accept(',')) {
            in.expect("offset");
            in.expect(':');
            offset = parseStride();
        }
        in.expect('>');
        return StridedLayoutAttr.of(in.context, offset, strides);
    }

    private long parseStride() {
        if (in.accept('?')) {
            return ShapedType.DYNAMIC;
        }
        int start = in.pos;
        long value = in.parseInteger();
        if (value == ShapedType.DYNAMIC) {
            throw in.errorAt(start, "the stride or offset is out of range");
        }
        return value;
    }

    private Attribute parseDistinct(int start) {
        in.expect('[');
        long id = in.parseInteger();
        in.expect(']');
        in.expect('<');
        Attribute referenced = in.peek() == '>' ? UnitAttr.of(in.context) : parse(null);
        in.expect('>');
        DistinctAttr distinct = in.distincts.get(id);
        if (distinct == null) {
            distinct = DistinctAttr.create(referenced);
            in.distincts.put(id, distinct);
        } else if (distinct.referenced() != referenced) {
            throw in.errorAt(start, "distinct[" + id + "] already refers to " + distinct.referenced());
        }
        return distinct;
    }
}
