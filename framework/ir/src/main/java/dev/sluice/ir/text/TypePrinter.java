package dev.sluice.ir.text;

import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.OpaqueType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.TupleType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Spells each kind of type. What a type holds goes back through the printer, which knows the aliases. */
final class TypePrinter {
    private TypePrinter() {}

    static void print(TextPrinter printer, Type type) {
        TextBuffer out = printer.out;
        if (type instanceof IntegerType integer) {
            out.append(integer.isSignless() ? "i" : integer.isSigned() ? "si" : "ui")
                    .append(integer.width());
        } else if (type instanceof FloatType real) {
            out.append(real.format().spelling());
        } else if (type instanceof IndexType) {
            out.append("index");
        } else if (type instanceof ShapedType shaped) {
            printShaped(printer, shaped);
        } else if (type instanceof DialectType custom) {
            printer.printParametric('!', custom.definition(), custom);
        } else if (type instanceof FunctionType function) {
            printer.printFunctionType(function.inputs(), function.results());
        } else if (type instanceof ComplexType complex) {
            printer.print("complex<").print(complex.element()).print('>');
        } else if (type instanceof TupleType tuple) {
            printer.print("tuple<").printTypes(tuple.elements()).print('>');
        } else if (type instanceof OpaqueType opaque) {
            printer.printOpaque('!', opaque.dialect(), opaque.body());
        } else {
            out.append("none");
        }
    }

    private static void printShaped(TextPrinter printer, ShapedType type) {
        TextBuffer out = printer.out;
        out.append(type instanceof VectorType ? "vector<" : type instanceof TensorType ? "tensor<" : "memref<");
        if (type.hasRank()) {
            for (int i = 0; i < type.rank(); i++) {
                boolean scalable = type instanceof VectorType vector && vector.isScalable(i);
                out.append(scalable ? "[" : "");
                printSize(out, type.dim(i));
                out.append(scalable ? "]x" : "x");
            }
        } else {
            out.append("*x");
        }
        printer.print(type.element());
        if (type instanceof MemRefType memref) {
            boolean implied = memref.layout() instanceof AffineMapAttr && memref.hasIdentityLayout();
            printParameter(printer, implied ? null : memref.layout());
            printParameter(printer, memref.memorySpace());
        } else if (type instanceof UnrankedMemRefType memref) {
            printParameter(printer, memref.memorySpace());
        } else if (type instanceof TensorType tensor) {
            Attribute encoding = tensor.encoding();
            if (encoding != null) {
                printer.print(", ").print(encoding);
            }
        }
        out.append('>');
    }

    private static void printParameter(TextPrinter printer, @Nullable Attribute parameter) {
        if (parameter != null) {
            printer.print(", ");
            printer.printWithoutDefaultType(parameter);
        }
    }

    static void printSize(TextBuffer out, long size) {
        if (size == ShapedType.DYNAMIC) {
            out.append('?');
        } else {
            out.append(size);
        }
    }
}
