package dev.sluice.ir.text;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DenseStringsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.SparseElementsAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;

/** Spells {@code array<...>}, {@code dense<...>} and {@code sparse<...>}. */
final class DensePrinter {
    /** More elements than this are printed as their bytes. */
    private static final int MAX_LISTED = 100;

    private DensePrinter() {}

    static void print(TextPrinter printer, DenseArrayAttr array) {
        Type type = array.elementType();
        printer.print("array<").print(type);
        for (int i = 0; i < array.size(); i++) {
            printer.print(i > 0 ? ", " : ": ");
            printElement(printer.out, array.get(i));
        }
        printer.print('>');
    }

    /** Dense elements or strings. */
    static void printDense(TextBuffer out, Attribute dense) {
        printLiteral(out.append("dense<"), dense, true);
        out.append('>');
    }

    static void printSparse(TextBuffer out, SparseElementsAttr sparse) {
        out.append("sparse<");
        if (sparse.indices().size() > 0) {
            printLiteral(out, sparse.indices(), false);
            printLiteral(out.append(", "), sparse.values(), true);
        }
        out.append('>');
    }

    private static void printLiteral(TextBuffer out, Attribute dense, boolean mayUseHex) {
        ShapedType type = (ShapedType) requireNonNull(dense.type());
        if ((dense instanceof DenseElementsAttr elements && elements.isSplat())
                || (dense instanceof DenseStringsAttr strings && strings.isSplat())) {
            printElement(out, elementOf(dense, 0));
        } else if (mayUseHex && dense instanceof DenseElementsAttr numbers && numbers.size() > MAX_LISTED) {
            printHex(out, isBit(type.element()) ? packBits(numbers.bytes()) : numbers.bytes());
        } else if (type.elementCount() > 0) {
            printDimension(out, dense, type, 0, 0);
        }
    }

    static void printHex(TextBuffer out, byte[] data) {
        out.append("\"0x");
        for (byte value : data) {
            out.appendHex(value);
        }
        out.append('"');
    }

    private static Attribute elementOf(Attribute dense, int index) {
        return dense instanceof DenseElementsAttr numbers ? numbers.get(index) : ((DenseStringsAttr) dense).get(index);
    }

    static boolean isBit(Type type) {
        return type instanceof IntegerType && type.width() == 1;
    }

    private static byte[] packBits(byte[] flags) {
        byte[] packed = new byte[(flags.length + 7) / 8];
        for (int i = 0; i < flags.length; i++) {
            packed[i / 8] |= (byte) (flags[i] << (i % 8));
        }
        return packed;
    }

    /** Returns the index of the next element. */
    private static int printDimension(TextBuffer out, Attribute dense, ShapedType type, int dim, int first) {
        if (dim == type.rank()) {
            printElement(out, elementOf(dense, first));
            return first + 1;
        }
        int next = first;
        for (long i = 0; i < type.dim(dim); i++) {
            next = printDimension(out.append(i > 0 ? ", " : "["), dense, type, dim + 1, next);
        }
        out.append(']');
        return next;
    }

    private static void printElement(TextBuffer out, Attribute element) {
        if (element instanceof IntegerAttr integer) {
            if (isBit(integer.type())) {
                out.append(integer.isZero() ? "false" : "true");
            } else {
                AttributePrinter.printInteger(out, integer);
            }
        } else if (element instanceof FloatAttr real) {
            FloatPrinter.print(out, real);
        } else if (element instanceof StringAttr string) {
            out.appendQuoted(string.bytes());
        } else {
            ArrayAttr complex = (ArrayAttr) element;
            printElement(out.append('('), complex.get(0));
            printElement(out.append(','), complex.get(1));
            out.append(')');
        }
    }
}
