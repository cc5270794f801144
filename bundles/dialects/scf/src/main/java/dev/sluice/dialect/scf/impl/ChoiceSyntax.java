package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ExecuteRegionOp;
import dev.sluice.dialect.scf.IfOp;
import dev.sluice.dialect.scf.IndexSwitchOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The custom syntax of the operations that run one of their regions, once. */
final class ChoiceSyntax {
    private ChoiceSyntax() {}

    static void parseConditional(OpParser parser, OpDraft draft) {
        draft.operand(
                parser.resolve(parser.parseOperand(), parser.context().types().i1()));
        draft.results(Bodies.parseOptionalResults(parser));
        parser.parseBody(draft, draft.addRegion(), List.of());
        if (parser.accept("else")) {
            parser.parseBody(draft, draft.addRegion(), List.of());
        }
        parser.parseAttributes(draft);
    }

    static void printConditional(OpPrinter printer, IfOp op) {
        boolean yields = op.operation().resultCount() > 0;
        printer.print(' ').print(op.condition());
        if (yields) {
            printer.print(" -> (").printTypesOf(op.results()).print(')');
        }
        printer.print(' ').printRegion(op.thenRegion(), false, yields);
        if (!op.elseRegion().isEmpty()) {
            printer.print(" else ").printRegion(op.elseRegion(), false, yields);
        }
        printer.printAttributes(op.operation());
    }

    static void parseExecuteRegion(OpParser parser, OpDraft draft) {
        draft.results(Bodies.parseOptionalResults(parser));
        if (parser.accept("no_inline")) {
            draft.slot(ExecuteRegionOp.NO_INLINE_SLOT, UnitAttr.of(parser.context()));
        }
        parser.parseRegion(draft.addRegion(), List.of());
        parser.parseAttributes(draft);
    }

    static void printExecuteRegion(OpPrinter printer, ExecuteRegionOp op) {
        if (!op.results().isEmpty()) {
            printer.print(" -> ").printResultTypes(Value.types(op.results()));
        }
        printer.print(op.noInline() ? " no_inline " : " ").printRegion(op.region(), false, true);
        printer.printAttributes(op.operation(), "no_inline");
    }

    static void parseIndexSwitch(OpParser parser, OpDraft draft) {
        draft.operand(
                parser.resolve(parser.parseOperand(), parser.context().types().index()));
        parser.parseAttributes(draft);
        draft.results(parser.accept("->") ? parser.parseTypes() : List.of());
        Region otherwise = draft.addRegion();
        Type i64 = parser.context().types().i64();
        List<Attribute> cases = new ArrayList<>();
        while (parser.accept("case")) {
            cases.add(IntegerAttr.of(i64, parser.parseInteger()));
            parser.parseBody(draft, draft.addRegion(), List.of());
        }
        draft.slot(IndexSwitchOp.CASES_SLOT, DenseArrayAttr.of(i64, cases));
        parser.expect("default");
        parser.parseBody(draft, otherwise, List.of());
    }

    static void printIndexSwitch(OpPrinter printer, IndexSwitchOp op) {
        printer.print(' ').print(op.arg()).printAttributes(op.operation(), "cases");
        if (!op.results().isEmpty()) {
            printer.print(" -> ").printTypesOf(op.results());
        }
        printer.print(' ');
        long[] cases = op.cases();
        for (int i = 0; i < cases.length; i++) {
            printer.newline()
                    .print("case ")
                    .print(cases[i])
                    .print(' ')
                    .printRegion(op.operation().region(i + 1), false, true);
        }
        Operation yield = op.defaultRegion().entry().terminator();
        printer.newline().print("default ");
        printer.printRegion(op.defaultRegion(), false, yield.operandCount() > 0 || yield.hasDiscardable());
    }
}
