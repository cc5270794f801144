package dev.sluice.ir.text;

import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DenseResourceAttr;
import dev.sluice.ir.attribute.DenseStringsAttr;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.DistinctAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.IntegerSetAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.OpaqueAttr;
import dev.sluice.ir.attribute.SparseElementsAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** Spells each kind of attribute. What an attribute holds goes back through the printer, which knows the aliases. */
final class AttributePrinter {
    private AttributePrinter() {}

    static void print(TextPrinter printer, Attribute attribute) {
        printWithoutType(printer, attribute);
        Type type = attribute.type();
        if (type != null && !(attribute instanceof IntegerAttr && type.isInteger(1))) {
            printer.print(" : ").print(type);
        }
    }

    static void printWithoutType(TextPrinter printer, Attribute attribute) {
        TextBuffer out = printer.out;
        if (attribute instanceof IntegerAttr integer) {
            printInteger(out, integer);
        } else if (attribute instanceof FloatAttr real) {
            FloatPrinter.print(out, real);
        } else if (attribute instanceof StringAttr string) {
            out.appendQuoted(string.bytes());
        } else if (attribute instanceof DialectAttr custom) {
            printer.printParametric('#', custom.definition(), custom);
        } else if (attribute instanceof TypeAttr type) {
            printer.print(type.value());
        } else if (attribute instanceof UnitAttr) {
            out.append("unit");
        } else if (attribute instanceof SymbolRefAttr symbol) {
            printer.printSymbolName(symbol.root());
            for (String nested : symbol.nested()) {
                printer.print("::").printSymbolName(nested);
            }
        } else if (attribute instanceof ArrayAttr array) {
            out.append('[');
            for (int i = 0; i < array.size(); i++) {
                out.append(i > 0 ? ", " : "");
                printer.printWithoutDefaultType(array.get(i));
            }
            out.append(']');
        } else if (attribute instanceof DictionaryAttr dictionary) {
            printer.printDictionary(dictionary.entries());
        } else if (attribute instanceof DenseArrayAttr array) {
            DensePrinter.print(printer, array);
        } else if (attribute instanceof DenseElementsAttr || attribute instanceof DenseStringsAttr) {
            DensePrinter.printDense(out, attribute);
        } else {
            printRare(printer, attribute);
        }
    }

    private static void printRare(TextPrinter printer, Attribute attribute) {
        TextBuffer out = printer.out;
        if (attribute instanceof StridedLayoutAttr layout) {
            printStrided(out, layout);
        } else if (attribute instanceof AffineMapAttr map) {
            new AffinePrinter(out.append("affine_map<")).print(map.value());
            out.append('>');
        } else if (attribute instanceof IntegerSetAttr set) {
            new AffinePrinter(out.append("affine_set<")).print(set.value());
            out.append('>');
        } else if (attribute instanceof OpaqueAttr opaque) {
            printer.printOpaque('#', opaque.dialect(), opaque.body());
        } else if (attribute instanceof SparseElementsAttr sparse) {
            DensePrinter.printSparse(out, sparse);
        } else if (attribute instanceof DenseResourceAttr resource) {
            printer.print("dense_resource<")
                    .printKeywordOrString(printer.aliases.keyOf(resource))
                    .print('>');
        } else if (attribute instanceof DistinctAttr distinct) {
            out.append("distinct[").append(printer.aliases.numberOf(distinct)).append("]<");
            if (!(distinct.referenced() instanceof UnitAttr)) {
                printer.print(distinct.referenced());
            }
            out.append('>');
        } else {
            out.append("loc(");
            printLocation(printer, (Location) attribute);
            out.append(')');
        }
    }

    static void printInteger(TextBuffer out, IntegerAttr integer) {
        boolean unsigned = integer.type() instanceof IntegerType type && type.isUnsigned();
        if (integer.type().isInteger(1)) {
            out.append(integer.isZero() ? "false" : "true");
        } else if (integer.width() > Long.SIZE || (unsigned && integer.value() < 0)) {
            out.append((unsigned ? integer.unsigned() : integer.signed()).toString());
        } else {
            out.append(integer.value());
        }
    }

    private static void printStrided(TextBuffer out, StridedLayoutAttr layout) {
        out.append("strided<[");
        for (int i = 0; i < layout.rank(); i++) {
            TypePrinter.printSize(out.append(i > 0 ? ", " : ""), layout.stride(i));
        }
        out.append(']');
        if (layout.offset() != 0) {
            TypePrinter.printSize(out.append(", offset: "), layout.offset());
        }
        out.append('>');
    }

    /** What stands between {@code loc(} and {@code )}. */
    static void printLocation(TextPrinter printer, Location location) {
        TextBuffer out = printer.out;
        if (location instanceof Location.FileRange range) {
            printer.printString(range.file());
            out.append(':').append(range.line()).append(':').append(range.column());
            if (range.endLine() != range.line()) {
                out.append(" to ").append(range.endLine()).append(':').append(range.endColumn());
            } else if (range.endColumn() != range.column()) {
                out.append(" to :").append(range.endColumn());
            }
        } else if (location instanceof Location.Name name) {
            printer.printString(name.name());
            if (!(name.child() instanceof Location.Unknown)) {
                out.append('(');
                printer.printInnerLocation(name.child());
                out.append(')');
            }
        } else if (location instanceof Location.CallSite call) {
            out.append("callsite(");
            printer.printInnerLocation(call.callee());
            out.append(" at ");
            printer.printInnerLocation(call.caller());
            out.append(')');
        } else if (location instanceof Location.Fused fused) {
            printFused(printer, fused);
        } else {
            out.append("unknown");
        }
    }

    private static void printFused(TextPrinter printer, Location.Fused fused) {
        printer.print("fused");
        Attribute metadata = fused.metadata();
        if (metadata != null) {
            printer.print('<').print(metadata).print('>');
        }
        for (int i = 0; i < fused.locations().size(); i++) {
            printer.print(i > 0 ? ", " : "[");
            printer.printInnerLocation(fused.locations().get(i));
        }
        printer.print(']');
    }
}
