package dev.sluice.ir.text;

import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.OpaqueType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code array<...>} and {@code dense<...>}, from after the keyword. */
final class DenseParser {
    private DenseParser() {}

    static Attribute parseArray(TextParser in) {
        in.expect('<');
        Type type = in.parseType();
        List<Attribute> values = new ArrayList<>();
        if (in.accept(':')) {
            do {
                values.add(parseScalar(in, type));
            } while (in.accept(','));
        }
        in.expect('>');
        return DenseArrayAttr.of(type, values);
    }

    /** The type follows the elements but decides how to read them, so it is read first. */
    static Attribute parseElements(TextParser in, @Nullable Type known) {
        in.expect('<');
        int literal = in.pos;
        while (!in.accept('>')) {
            if (in.atEnd() || in.peek() == ':') {
                throw in.expected("'>'");
            }
            in.advanceTo(in.peek() == '"' ? in.stringEnd(in.pos) : in.pos + 1);
        }
        if (known == null) {
            in.expect(':');
        }
        int typeStart = in.pos;
        Type type = known != null ? known : in.parseType();
        if (!(type instanceof ShapedType shaped) || !shaped.hasStaticShape()) {
            throw in.errorAt(typeStart, "dense elements need a vector or tensor type of static shape, not " + type);
        }
        int resume = in.consumed;
        in.advanceTo(literal);
        Attribute elements = parseLiteral(in, shaped);
        in.expect('>');
        in.advanceTo(resume);
        return elements;
    }

    private static Attribute parseLiteral(TextParser in, ShapedType type) {
        if (in.peek() == '"') {
            return parseHex(in, type);
        }
        List<Attribute> elements = new ArrayList<>();
        if (in.peek() == '[') {
            parseDimension(in, type, 0, elements);
        } else if (in.peek() != '>') {
            elements.add(parseElement(in, type.element()));
        } else if (type.elementCount() > 0) {
            throw in.error("expected the " + type.elementCount() + " elements of " + type);
        }
        return DenseElementsAttr.of(type, elements);
    }

    private static void parseDimension(TextParser in, ShapedType type, int dim, List<Attribute> elements) {
        int start = in.pos;
        if ((dim < type.rank()) != in.accept('[')) {
            throw in.errorAt(start, "the elements are not nested to the rank of " + type);
        }
        if (dim == type.rank()) {
            elements.add(parseElement(in, type.element()));
            return;
        }
        long count = 0;
        for (; count == 0 ? in.peek() != ']' : in.accept(','); count++) {
            parseDimension(in, type, dim + 1, elements);
        }
        in.expect(']');
        if (count != type.dim(dim)) {
            throw in.errorAt(start, "this list has " + count + " elements, but " + type + " needs " + type.dim(dim));
        }
        if (count == 0 && dim + 1 < type.rank()) {
            throw in.errorAt(start, "the elements are not nested to the rank of " + type + "; write dense<> for none");
        }
    }

    private static Attribute parseElement(TextParser in, Type type) {
        if (!(type instanceof ComplexType complex)) {
            return parseScalar(in, type);
        }
        in.expect('(');
        Attribute real = parseScalar(in, complex.element());
        in.expect(',');
        Attribute imaginary = parseScalar(in, complex.element());
        in.expect(')');
        return ArrayAttr.of(in.context, List.of(real, imaginary));
    }

    private static Attribute parseScalar(TextParser in, Type type) {
        int start = in.pos;
        boolean truth = in.accept("true");
        if (!truth && !in.accept("false")) {
            return new NumberLiteral(in).toAttribute(type);
        }
        if (!DensePrinter.isBit(type)) {
            throw in.errorAt(start, "'true' and 'false' have the type i1, not " + type);
        }
        return IntegerAttr.of(type, truth ? 1 : 0);
    }

    private static Attribute parseHex(TextParser in, ShapedType type) {
        int start = in.pos;
        Type element = type.element();
        if (element instanceof DialectType || element instanceof OpaqueType) {
            throw in.error("dense elements that are strings are not supported");
        }
        int stop = in.stringEnd(start) - 1;
        boolean valid = in.at(start + 1) == '0' && in.at(start + 2) == 'x' && (stop - start) % 2 == 1;
        byte[] data = new byte[valid ? (stop - start - 3) / 2 : 0];
        for (int i = 0; valid && i < data.length; i++) {
            int value = Chars.hexValue(in.text[start + 3 + 2 * i]) << 4 | Chars.hexValue(in.text[start + 4 + 2 * i]);
            data[i] = (byte) value;
            valid = value >= 0;
        }
        if (!valid) {
            throw in.error("expected a string of '0x' and pairs of hexadecimal digits");
        }
        in.advanceTo(stop + 1);
        return DenseElementsAttr.ofBytes(type, DensePrinter.isBit(element) ? unpackBits(in, start, data, type) : data);
    }

    private static byte[] unpackBits(TextParser in, int start, byte[] packed, ShapedType type) {
        if (packed.length == 1 && (packed[0] == 0 || packed[0] == -1)) {
            return packed;
        }
        if (packed.length != (type.elementCount() + 7) / 8) {
            throw in.errorAt(start, "the data must have one bit for each element of " + type);
        }
        byte[] flags = new byte[Math.toIntExact(type.elementCount())];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = (byte) ((packed[i / 8] >> (i % 8)) & 1);
        }
        return flags;
    }
}
