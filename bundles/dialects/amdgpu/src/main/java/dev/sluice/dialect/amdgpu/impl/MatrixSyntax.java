package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.ir.OpView;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.IntegerType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shape of a matrix product, as in {@code 16x16x32}. */
final class MatrixSyntax {
    private MatrixSyntax() {}

    static void parseShape(OpParser parser, AttributeSlot m, AttributeSlot n, AttributeSlot k) {
        m.set(parseSize(parser));
        parser.expect('x');
        n.set(parseSize(parser));
        parser.expect('x');
        k.set(parseSize(parser));
    }

    private static IntegerAttr parseSize(OpParser parser) {
        int position = parser.position();
        long size = parser.parseInteger();
        if (size < 0 || size > Integer.MAX_VALUE) {
            throw parser.errorAt(position, "expected a size that fits in 32 bits");
        }
        return IntegerAttr.of(IntegerType.of(parser.context(), Integer.SIZE), size);
    }

    static void printShape(
            OpPrinter printer, OpView op, @Nullable Attribute m, @Nullable Attribute n, @Nullable Attribute k) {
        printer.print(size(m)).print('x').print(size(n)).print('x').print(size(k));
    }

    private static long size(@Nullable Attribute size) {
        return ((IntegerAttr) Objects.requireNonNull(size)).value();
    }
}
