package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.llvm.TargetFeaturesAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** The text and rules of the attributes that a format cannot state. */
final class AttributeSyntax {
    private AttributeSyntax() {}

    static Attribute parseRange(Parser parser) {
        parser.expect('<');
        int position = parser.position();
        Type type = parser.parseType();
        if (!(type instanceof IntegerType)) {
            throw parser.errorAt(position, "expected an integer type");
        }
        IntegerAttr lower = parseBound(parser, type);
        IntegerAttr upper = parseBound(parser, type);
        parser.expect('>');
        return ConstantRangeAttr.of(parser.context(), lower, upper);
    }

    private static IntegerAttr parseBound(Parser parser, Type type) {
        parser.expect(',');
        return Switches.parseWrapped(parser, type);
    }

    static void printRange(Printer printer, ConstantRangeAttr range) {
        printer.print("<i").print(range.lower().width());
        printer.print(", ").print(range.lower().signed().toString());
        printer.print(", ").print(range.upper().signed().toString()).print('>');
    }

    static void checkRange(ConstantRangeAttr range) {
        if (range.lower().width() != range.upper().width()) {
            throw new IllegalArgumentException("the bounds of a range must have the same width");
        }
    }

    static void checkFeatures(TargetFeaturesAttr features) {
        for (String feature : features.features()) {
            if (!(feature.startsWith("+") || feature.startsWith("-")) || feature.contains(",")) {
                throw new IllegalArgumentException("write each target feature by itself, after '+' or '-': " + feature);
            }
        }
    }
}
