package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.TransposeOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.MemRefType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code memref.transpose}. */
final class Transposes {
    private Transposes() {}

    /** Checks the permutation, and gives the result's type with its strides written out. */
    static MemRefType stridedType(TransposeOp op) {
        MemRefType source = (MemRefType) op.in().type();
        AffineMap permutation = op.permutation();
        if (!permutation.isPermutation() || permutation.dimCount() != source.rank()) {
            throw op.error("needs a permutation of " + source.rank() + " dimensions, but has " + permutation);
        }
        return ViewTypes.transposed(source, permutation);
    }

    static void verify(TransposeOp op) {
        MemRefType result = (MemRefType) op.result().type();
        MemRefType expected = stridedType(op);
        if (result.withLayout(result.stridedLayout()) != expected) {
            throw op.error("must give " + expected + ", but gives " + result);
        }
    }

    static @Nullable Foldable fold(TransposeOp op) {
        if (op.permutation().isIdentity() && op.in().type() == op.result().type()) {
            return op.in();
        }
        TransposeOp earlier = TransposeOp.match(op.in());
        if (earlier == null) {
            return null;
        }
        op.setPermutation(op.permutation().compose(earlier.permutation()));
        return Casts.replaceOperand(op, 0, earlier.in());
    }

    static void parse(OpParser parser, OpDraft draft) {
        OpParser.OperandRef source = parser.parseOperand();
        draft.slot(TransposeOp.PERMUTATION_SLOT, AffineMapAttr.of(parser.context(), parsePermutation(parser)));
        parser.parseAttributes(draft);
        parser.expect(':');
        draft.operand(parser.resolve(source, parser.parseType()));
        parser.expect("to");
        draft.result(parser.parseType());
    }

    private static AffineMap parsePermutation(OpParser parser) {
        List<String> names = new ArrayList<>();
        parser.parseList('(', ')', () -> names.add(parser.parseKeyword()));
        parser.expect("->");
        List<AffineExpr> results = new ArrayList<>();
        parser.parseList('(', ')', () -> {
            int position = parser.position();
            int dim = names.indexOf(parser.parseKeyword());
            if (dim < 0) {
                throw parser.errorAt(position, "expected one of the dimensions " + names);
            }
            results.add(AffineExpr.dim(dim));
        });
        return AffineMap.of(names.size(), 0, results);
    }

    static void print(OpPrinter printer, TransposeOp op) {
        printer.print(' ').print(op.in()).print(' ').print(op.permutation().toString());
        printer.printAttributes(op.operation(), "permutation");
        printer.print(" : ")
                .print(printer.typeOf(op.in()))
                .print(" to ")
                .print(op.result().type());
    }
}
