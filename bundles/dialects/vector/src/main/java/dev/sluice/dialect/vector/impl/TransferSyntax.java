package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.Transfer;
import dev.sluice.dialect.vector.TransferReadOp;
import dev.sluice.dialect.vector.TransferWriteOp;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The custom syntax of transfers, which leaves out a map and {@code in_bounds} that are the defaults. */
final class TransferSyntax {
    private static final String MAP = "permutation_map";
    static final String IN_BOUNDS = "in_bounds";

    private TransferSyntax() {}

    static void parseRead(OpParser parser, OpDraft draft) {
        OpParser.OperandRef base = parser.parseOperand();
        List<OpParser.OperandRef> indices = parseIndices(parser);
        parser.expect(',');
        OpParser.OperandRef padding = parser.parseOperand();
        OpParser.OperandRef mask = parseMaskAndAttributes(parser, draft);
        ShapedType baseType = parseBaseType(parser, base);
        parser.expect(',');
        VectorType vector = parseVectorType(parser, null);
        addDefaults(draft, baseType, vector);
        draft.operand(parser.resolve(base, baseType))
                .operands(parser.resolve(indices, parser.context().types().index()))
                .operand(parser.resolve(padding, baseType.element()))
                .operand(resolveMask(parser, draft, mask, vector))
                .result(vector);
    }

    static void parseWrite(OpParser parser, OpDraft draft) {
        OpParser.OperandRef value = parser.parseOperand();
        parser.expect(',');
        OpParser.OperandRef base = parser.parseOperand();
        List<OpParser.OperandRef> indices = parseIndices(parser);
        OpParser.OperandRef mask = parseMaskAndAttributes(parser, draft);
        VectorType vector = parseVectorType(parser, value);
        parser.expect(',');
        ShapedType baseType = parseBaseType(parser, base);
        addDefaults(draft, baseType, vector);
        draft.operand(parser.resolve(value, vector))
                .operand(parser.resolve(base, baseType))
                .operands(parser.resolve(indices, parser.context().types().index()))
                .operand(resolveMask(parser, draft, mask, vector))
                .result(baseType instanceof TensorType ? baseType : null);
    }

    private static List<OpParser.OperandRef> parseIndices(OpParser parser) {
        parser.expect('[');
        List<OpParser.OperandRef> indices = parser.parseOperands();
        parser.expect(']');
        return indices;
    }

    private static OpParser.@Nullable OperandRef parseMaskAndAttributes(OpParser parser, OpDraft draft) {
        OpParser.OperandRef mask = parser.accept(',') ? parser.parseOperand() : null;
        parser.parseAttributes(draft);
        parser.expect(':');
        return mask;
    }

    private static ShapedType parseBaseType(OpParser parser, OpParser.OperandRef base) {
        int position = parser.position();
        if (parser.typeOf(base, parser.parseType()) instanceof ShapedType type
                && type.hasRank()
                && !(type instanceof VectorType)) {
            return type;
        }
        throw parser.errorAt(position, "expected a ranked memref or tensor type");
    }

    private static VectorType parseVectorType(OpParser parser, OpParser.@Nullable OperandRef of) {
        int position = parser.position();
        Type written = parser.parseType();
        if ((of == null ? written : parser.typeOf(of, written)) instanceof VectorType type) {
            return type;
        }
        throw parser.errorAt(position, "expected a vector type");
    }

    private static void addDefaults(OpDraft draft, ShapedType base, VectorType vector) {
        Context context = draft.context();
        if (draft.attribute(MAP) == null) {
            int rank = vector.rank() - Shapes.rank(base.element());
            AffineMap map;
            if (base.rank() == 0 && vector.rank() == 1 && vector.dim(0) == 1) {
                map = AffineMap.constant(0);
            } else if (rank >= 0 && rank <= base.rank()) {
                map = AffineMap.minorIdentity(base.rank(), rank);
            } else {
                throw draft.error("needs a permutation_map to move " + vector + " along " + base);
            }
            draft.attribute(MAP, AffineMapAttr.of(context, map));
        }
        if (draft.attribute(IN_BOUNDS) == null && draft.attribute(MAP) instanceof AffineMapAttr map) {
            draft.attribute(
                    IN_BOUNDS,
                    ArrayAttr.of(
                            context,
                            Collections.nCopies(map.value().resultCount(), IntegerAttr.ofBool(context, false))));
        }
    }

    private static @Nullable Value resolveMask(
            OpParser parser, OpDraft draft, OpParser.@Nullable OperandRef mask, VectorType vector) {
        if (mask == null) {
            return null;
        }
        if (draft.attribute(MAP) instanceof AffineMapAttr map
                && map.value().resultCount() == vector.rank()
                && TransferHooks.hasDistinctDims(map.value())) {
            return parser.resolve(mask, Transfer.maskType(vector, map.value()));
        }
        throw draft.error("has a mask, so its permutation_map needs a distinct dimension or 0 for each of " + vector);
    }

    static void printRead(OpPrinter printer, TransferReadOp op) {
        printer.print(' ')
                .print(op.base())
                .print('[')
                .printValues(op.indices())
                .print("], ")
                .print(op.padding());
        printMaskAndAttributes(printer, op.operation());
        printer.print(op.base().type()).print(", ").print(op.vectorType());
    }

    static void printWrite(OpPrinter printer, TransferWriteOp op) {
        printer.print(' ').print(op.valueToStore()).print(", ").print(op.base());
        printer.print('[').printValues(op.indices()).print(']');
        printMaskAndAttributes(printer, op.operation());
        printer.print(op.valueToStoreType()).print(", ").print(op.base().type());
    }

    private static void printMaskAndAttributes(OpPrinter printer, Operation op) {
        Transfer transfer = new Transfer(op);
        Value mask = transfer.mask();
        if (mask != null) {
            printer.print(", ").print(mask);
        }
        printer.printAttributes(
                        op,
                        "operandSegmentSizes",
                        transfer.map().isMinorIdentity() ? MAP : "",
                        transfer.inBounds().contains(true) ? "" : IN_BOUNDS)
                .print(" : ");
    }
}
