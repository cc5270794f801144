package dev.sluice.dialect.memref.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.memref.GetGlobalOp;
import dev.sluice.dialect.memref.GlobalOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import org.jspecify.annotations.Nullable;

/** {@code memref.global} and its uses. */
final class Globals {
    private Globals() {}

    static void verify(GlobalOp op) {
        TypeChecks.requireAlignment(op, op.alignmentAttr());
        MemRefType type = op.type();
        if (!type.hasStaticShape()) {
            throw op.error("needs a memref with a static shape, but has " + type);
        }
        Attribute initial = op.initialValue();
        if (initial == null || initial instanceof UnitAttr) {
            return;
        }
        if (initial instanceof StringAttr || !(initial.type() instanceof ShapedType shape)) {
            throw op.error("needs elements or 'uninitialized' as its initial value, but has " + initial);
        }
        if (shape.element() != type.element() || !shape.hasShapeOf(type)) {
            throw op.error("has type " + type + ", which an initial value of type " + shape + " does not fit");
        }
    }

    static void verifyUse(GetGlobalOp op, Symbols symbols) {
        Operation symbol = symbols.lookup(op.operation(), op.name());
        if (symbol == null || !GlobalOp.is(symbol)) {
            throw op.error("refers to @" + op.name() + ", which is not a memref.global");
        }
        Type declared = GlobalOp.cast(symbol).type();
        if (declared != op.result().type()) {
            throw op.error("gives " + op.result().type() + ", but @" + op.name() + " has type " + declared);
        }
    }

    static void parseContents(OpParser parser, AttributeSlot type, AttributeSlot initialValue) {
        int position = parser.position();
        Type parsed = parser.parseType();
        if (!(parsed instanceof MemRefType memref) || !memref.hasStaticShape()) {
            throw parser.errorAt(position, "a global needs a memref with a static shape, not " + parsed);
        }
        type.set(TypeAttr.of(memref));
        if (parser.accept('=')) {
            initialValue.set(
                    parser.accept("uninitialized")
                            ? UnitAttr.of(parser.context())
                            : parser.parseAttribute(tensorOf(parser, position, memref)));
        }
    }

    private static TensorType tensorOf(OpParser parser, int position, MemRefType type) {
        if (type.element() instanceof MemRefType || type.element() instanceof UnrankedMemRefType) {
            throw parser.errorAt(position, "a global that holds memrefs can only be 'uninitialized'");
        }
        return TensorType.of(type.element(), type.shape());
    }

    static void printContents(
            OpPrinter printer, GlobalOp op, @Nullable Attribute type, @Nullable Attribute initialValue) {
        printer.print(requireNonNull(type));
        if (initialValue instanceof UnitAttr) {
            printer.print(" = uninitialized");
        } else if (initialValue != null) {
            printer.print(" = ").printWithoutType(initialValue);
        }
    }
}
