package dev.sluice.ir.text;

import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DenseStringsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.SparseElementsAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code array<...>}, {@code dense<...>} and {@code sparse<...>}, from after the keyword. */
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

    static Attribute parseElements(TextParser in, @Nullable Type known, boolean sparse) {
        // The type follows the elements but decides how to read them, so it is read first.
        in.expect('<');
        int literal = in.pos;
        while (!in.accept('>')) {
            if (in.atEnd() || in.peek() == ':') {
                throw in.expected("'>'");
            }
            in.skipByteOrString();
        }
        ShapedType type = parseShapedType(in, known);
        if (!type.hasStaticShape()) {
            throw in.errorAt(literal, "elements need a type of static shape, not " + type);
        }
        int resume = in.consumed;
        in.advanceTo(literal);
        Attribute elements = sparse ? parseSparse(in, type) : parseLiteral(in, type);
        in.expect('>');
        in.advanceTo(resume);
        return elements;
    }

    /** A colon and a type, unless the type is known. */
    static ShapedType parseShapedType(TextParser in, @Nullable Type known) {
        if (known == null) {
            in.expect(':');
        }
        int start = in.pos;
        Type type = known != null ? known : in.parseType();
        if (type instanceof ShapedType shaped) {
            return shaped;
        }
        throw in.errorAt(start, "elements need a vector or tensor type, not " + type);
    }

    private static Attribute parseSparse(TextParser in, ShapedType type) {
        boolean empty = in.peek() == '>';
        if (in.peek() == '"') {
            throw in.expected("the indices of the sparse elements");
        }
        TensorType rows = TensorType.of(in.context.types().i64(), peekShape(in, empty ? 0 : 1, type.rank()));
        DenseElementsAttr indices = (DenseElementsAttr) parseLiteral(in, rows);
        if (!empty) {
            in.expect(',');
        }
        return SparseElementsAttr.of(
                type, indices, parseLiteral(in, TensorType.of(type.element(), peekShape(in, rows.dim(0)))));
    }

    /** The lengths of the first list at each depth of the literal that is next, if it is a list. */
    private static long[] peekShape(TextParser in, long... otherwise) {
        int start = in.pos;
        int rank = 0;
        while (rank < IrText.MAX_NESTING && in.accept('[')) {
            rank++;
        }
        long[] shape = new long[rank];
        Arrays.fill(shape, 1);
        if (rank > 0 && in.peek() == ']') {
            shape[rank - 1] = 0;
        }
        for (int depth = rank, counting = rank; depth > 0 && !in.atEnd(); in.skipByteOrString()) {
            char c = in.peek();
            depth += c == '[' || c == '(' ? 1 : c == ']' || c == ')' ? -1 : 0;
            counting = Math.min(counting, depth);
            if (c == ',' && depth == counting) {
                shape[depth - 1]++;
            }
        }
        in.advanceTo(start);
        return rank == 0 ? otherwise : shape;
    }

    private static boolean isNumber(Type type) {
        return type instanceof IntegerType
                || type instanceof IndexType
                || type instanceof FloatType
                || type instanceof ComplexType;
    }

    private static Attribute parseLiteral(TextParser in, ShapedType type) {
        if (in.peek() == '"' && isNumber(type.element())) {
            int start = in.pos;
            byte[] data = parseHexString(in);
            return DenseElementsAttr.ofBytes(
                    type, DensePrinter.isBit(type.element()) ? unpackBits(in, start, data, type) : data);
        }
        List<Attribute> elements = new ArrayList<>();
        if (in.peek() == '[') {
            parseDimension(in, type, 0, elements);
        } else if (in.peek() != '>') {
            elements.add(parseElement(in, type.element()));
        } else if (type.elementCount() > 0) {
            throw in.error("expected the " + type.elementCount() + " elements of " + type);
        }
        return isNumber(type.element())
                ? DenseElementsAttr.of(type, elements)
                : DenseStringsAttr.of(type, Arrays.asList(elements.toArray(new StringAttr[0])));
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
            return isNumber(type) ? parseScalar(in, type) : StringAttr.ofBytes(in.context, in.parseBytes());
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

    static byte[] parseHexString(TextParser in) {
        int start = in.pos;
        if (in.peek() != '"') {
            throw in.expected("a string of hexadecimal digits");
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
        return data;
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
