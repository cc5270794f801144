package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineDelinearizeIndexOp;
import dev.sluice.dialect.affine.AffineLinearizeIndexOp;
import dev.sluice.dialect.affine.Radices;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import java.util.ArrayList;
import java.util.List;

/** The custom syntax of {@code affine.delinearize_index} and {@code affine.linearize_index}. */
final class BasisSyntax {
    private BasisSyntax() {}

    static void parseDelinearize(OpParser parser, OpDraft draft) {
        draft.operand(
                parser.resolve(parser.parseOperand(), parser.context().types().index()));
        parser.expect("into");
        parseBasis(parser, draft);
        draft.results(parser.parseTypes());
    }

    static void printDelinearize(OpPrinter printer, AffineDelinearizeIndexOp op) {
        printer.print(' ').print(op.linearIndex()).print(" into ");
        MixedIndices.print(printer, '(', op.dynamicBasis(), op.staticBasisAttr(), ')');
        printer.printAttributes(op.operation(), "static_basis").print(" : ").printTypesOf(op.multiIndex());
    }

    static void parseLinearize(OpParser parser, OpDraft draft) {
        if (parser.accept("disjoint")) {
            draft.slot(AffineLinearizeIndexOp.DISJOINT_SLOT, UnitAttr.of(parser.context()));
        }
        parser.expect('[');
        draft.operands(
                parser.resolve(parser.parseOperands(), parser.context().types().index()));
        parser.expect(']');
        parser.expect("by");
        parseBasis(parser, draft);
        draft.result(parser.parseType());
    }

    static void printLinearize(OpPrinter printer, AffineLinearizeIndexOp op) {
        printer.print(Radices.isDisjoint(op) ? " disjoint [" : " [")
                .printValues(op.multiIndex())
                .print("] by ");
        MixedIndices.print(printer, '(', op.dynamicBasis(), op.staticBasisAttr(), ')');
        printer.printAttributes(op.operation(), "static_basis", "disjoint", "operandSegmentSizes")
                .print(" : index");
    }

    private static void parseBasis(OpParser parser, OpDraft draft) {
        List<OpParser.OperandRef> dynamic = new ArrayList<>();
        draft.attribute("static_basis", MixedIndices.parse(parser, '(', dynamic, ')'));
        draft.operands(parser.resolve(dynamic, parser.context().types().index()));
        parser.parseAttributes(draft);
        parser.expect(':');
    }
}
