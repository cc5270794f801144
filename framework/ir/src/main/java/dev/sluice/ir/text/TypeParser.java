package dev.sluice.ir.text;

import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.IntegerType.Signedness;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.NoneType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.TupleType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads each kind of type. */
final class TypeParser {
    private static final List<String> BRACKETED = List.of("memref", "vector", "tensor", "complex", "tuple");

    private final TextParser in;

    TypeParser(TextParser in) {
        this.in = in;
    }

    boolean atType() {
        Word word = in.peekWord();
        if (word == null) {
            return in.peek() == '(' || in.peek() == '!';
        }
        return word.meaning instanceof Type || BRACKETED.contains(word.text()) || simpleType(word.text()) != null;
    }

    Type parse() {
        int start = in.pos;
        Word name = in.peek() == '!' ? in.peekPrefixed() : in.peekWord();
        Word spelling = name == null ? null : in.peekBracketed(name);
        if (spelling != null && spelling.meaning instanceof Type known) {
            in.skip(spelling);
            return known;
        }
        in.enter();
        try {
            Type type = name == null ? parseFunction() : parseNamed(name);
            in.remember(spelling, start, type);
            return type;
        } catch (IllegalArgumentException reason) {
            throw in.refused(start, reason);
        } finally {
            in.leave();
        }
    }

    private Type parseFunction() {
        if (in.peek() != '(') {
            throw in.expected("a type");
        }
        List<Type> inputs = in.parseTypeList('(', ')');
        in.expect("->");
        return FunctionType.of(in.context, inputs, in.parseResultTypes());
    }

    private Type parseNamed(Word name) {
        if (in.peek() == '!') {
            return (Type) DialectItemParser.parse(in, name, null);
        }
        if (!BRACKETED.contains(name.text())) {
            Type type = simpleType(name.text());
            if (type == null) {
                throw in.error(
                        "unknown type '" + name.text() + "'" + Suggestions.didYouMean(name.text(), commonNames()));
            }
            name.meaning = type;
            in.skip(name);
            return type;
        }
        in.skip(name);
        in.expect('<');
        Type type =
                switch (name.text()) {
                    case "memref" -> parseMemRef();
                    case "vector" -> parseVector();
                    case "tensor" -> parseTensor();
                    case "complex" -> ComplexType.of(in.parseType());
                    default -> TupleType.of(in.context, in.peek() == '>' ? List.of() : in.parseTypes());
                };
        in.expect('>');
        return type;
    }

    private static List<String> commonNames() {
        List<String> names = new ArrayList<>(BRACKETED);
        names.addAll(List.of("index", "none", "i1", "i8", "i16", "i32", "i64"));
        for (FloatFormat format : FloatFormat.values()) {
            names.add(format.spelling());
        }
        return names;
    }

    private @Nullable Type simpleType(String name) {
        if (name.equals("index")) {
            return in.context.types().index();
        } else if (name.equals("none")) {
            return NoneType.of(in.context);
        }
        for (FloatFormat format : FloatFormat.values()) {
            if (format.spelling().equals(name)) {
                return FloatType.of(in.context, format);
            }
        }
        return integerType(name);
    }

    private @Nullable Type integerType(String name) {
        Signedness signedness = name.startsWith("si")
                ? Signedness.SIGNED
                : name.startsWith("ui") ? Signedness.UNSIGNED : Signedness.SIGNLESS;
        int first = signedness == Signedness.SIGNLESS ? 1 : 2;
        if (name.length() <= first || name.charAt(first - 1) != 'i') {
            return null;
        }
        int width = 0;
        for (int i = first; i < name.length(); i++) {
            if (!Chars.isDigit(name.charAt(i))) {
                return null;
            }
            width = Math.min(width * 10 + name.charAt(i) - '0', IntegerType.MAX_WIDTH + 1);
        }
        if (width > IntegerType.MAX_WIDTH) {
            throw in.error("an integer type has at most " + IntegerType.MAX_WIDTH + " bits");
        }
        return IntegerType.of(in.context, width, signedness);
    }

    private long @Nullable [] parseShape() {
        if (in.accept('*')) {
            in.expect('x');
            return null;
        }
        return in.parseDimensions();
    }

    private Type parseMemRef() {
        long[] shape = parseShape();
        Type element = in.parseType();
        Attribute layout = null;
        Attribute space = null;
        while (in.accept(',')) {
            int start = in.pos;
            Attribute parameter = in.parseAttribute();
            if (space != null) {
                throw in.errorAt(start, "the memory space must be the last parameter of a memref");
            } else if (!(parameter instanceof AffineMapAttr || parameter instanceof StridedLayoutAttr)) {
                space = parameter;
            } else if (shape == null) {
                throw in.errorAt(start, "an unranked memref cannot have a layout");
            } else {
                layout = parameter;
            }
        }
        return shape == null ? UnrankedMemRefType.of(element, space) : MemRefType.of(element, shape, layout, space);
    }

    private Type parseTensor() {
        long[] shape = parseShape();
        Type element = in.parseType();
        if (shape != null) {
            return TensorType.of(element, shape, in.accept(',') ? in.parseAttribute() : null);
        }
        if (in.peek() == ',') {
            throw in.error("an unranked tensor cannot have an encoding");
        }
        return TensorType.unranked(element);
    }

    private Type parseVector() {
        long[] shape = {};
        boolean[] scalable = {};
        for (int rank = 0; in.peek() == '[' || Chars.isDigit(in.peek()); rank++) {
            if (rank == IrText.MAX_NESTING) {
                throw in.tooDeep();
            }
            shape = Arrays.copyOf(shape, rank + 1);
            scalable = Arrays.copyOf(scalable, rank + 1);
            scalable[rank] = in.accept('[');
            shape[rank] = in.parseSize();
            if (scalable[rank]) {
                in.expect(']');
            }
            in.expect('x');
        }
        return VectorType.of(in.parseType(), shape, scalable);
    }
}
