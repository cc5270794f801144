package dev.sluice.ir.text;

import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** Spells {@code array<...>} and {@code dense<...>}. */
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

    static void print(TextPrinter printer, DenseElementsAttr elements) {
        TextBuffer out = printer.out.append("dense<");
        if (elements.isSplat()) {
            printElement(out, elements.get(0));
        } else if (elements.size() > MAX_LISTED) {
            out.append("\"0x");
            for (byte value : isBit(elements.type().element()) ? packBits(elements.bytes()) : elements.bytes()) {
                out.appendHex(value);
            }
            out.append('"');
        } else if (elements.size() > 0) {
            printDimension(out, elements, 0, 0);
        }
        out.append('>');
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
    private static int printDimension(TextBuffer out, DenseElementsAttr elements, int dim, int first) {
        if (dim == elements.type().rank()) {
            printElement(out, elements.get(first));
            return first + 1;
        }
        int next = first;
        for (long i = 0; i < elements.type().dim(dim); i++) {
            next = printDimension(out.append(i > 0 ? ", " : "["), elements, dim + 1, next);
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
        } else {
            ArrayAttr complex = (ArrayAttr) element;
            printElement(out.append('('), complex.get(0));
            printElement(out.append(','), complex.get(1));
            out.append(')');
        }
    }
}
