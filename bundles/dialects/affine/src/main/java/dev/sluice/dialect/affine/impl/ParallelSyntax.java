package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineParallelOp;
import dev.sluice.dialect.affine.ParallelBounds;
import dev.sluice.dialect.arith.AtomicRMWKind;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** {@code (%i, %j) = (0, max(%a, %b)) to (8, 8) step (1, 2) reduce ("addf") -> (f32)}, and the body. */
final class ParallelSyntax {
    private ParallelSyntax() {}

    static void parse(OpParser parser, OpDraft draft) {
        Context context = parser.context();
        List<OpParser.Argument> counters = new ArrayList<>();
        parser.expect('(');
        for (OpParser.OperandRef name : parser.parseOperands()) {
            counters.add(new OpParser.Argument(name, context.types().index()));
        }
        parser.expect(')');
        parser.expect('=');
        List<Value> operands = new ArrayList<>(parseBounds(parser, draft, "lowerBounds", "max"));
        parser.expect("to");
        operands.addAll(parseBounds(parser, draft, "upperBounds", "min"));
        draft.operands(operands);
        draft.attribute("steps", ArrayAttr.of(context, parseSteps(parser, counters.size())));
        draft.attribute("reductions", ArrayAttr.of(context, parseReductions(parser)));
        draft.results(parser.accept("->") ? parser.parseResultTypes() : List.of());
        parser.parseBody(draft, draft.addRegion(), counters);
        parser.parseAttributes(draft);
    }

    private static List<Value> parseBounds(OpParser parser, OpDraft draft, String side, String extreme) {
        List<Value> dims = new ArrayList<>();
        List<Value> symbols = new ArrayList<>();
        List<AffineExpr> results = new ArrayList<>();
        List<Attribute> groups = new ArrayList<>();
        Type i32 = parser.context().types().i32();
        parser.expect('(');
        if (!parser.accept(')')) {
            do {
                OpParser.MapUse use = parser.accept(extreme) ? parser.parseMapUse('(', ')') : parser.parseExprUse();
                List<Value> inputs =
                        parser.resolve(use.operands(), parser.context().types().index());
                List<AffineExpr> newDims = new ArrayList<>();
                List<AffineExpr> newSymbols = new ArrayList<>();
                for (int i = 0; i < inputs.size(); i++) {
                    if (i < use.map().dimCount()) {
                        newDims.add(AffineExpr.dim(placeIn(dims, inputs.get(i))));
                    } else {
                        newSymbols.add(AffineExpr.symbol(placeIn(symbols, inputs.get(i))));
                    }
                }
                results.addAll(use.map()
                        .replace(newDims, newSymbols, dims.size(), symbols.size())
                        .results());
                groups.add(IntegerAttr.of(i32, use.map().resultCount()));
            } while (parser.accept(','));
            parser.expect(')');
        }
        draft.attribute(
                side + "Map", AffineMapAttr.of(parser.context(), AffineMap.of(dims.size(), symbols.size(), results)));
        draft.attribute(side + "Groups", DenseElementsAttr.of(TensorType.of(i32, groups.size()), groups));
        dims.addAll(symbols);
        return dims;
    }

    private static int placeIn(List<Value> values, Value value) {
        if (!values.contains(value)) {
            values.add(value);
        }
        return values.indexOf(value);
    }

    private static List<Attribute> parseSteps(OpParser parser, int count) {
        Type i64 = parser.context().types().i64();
        if (!parser.accept("step")) {
            return Collections.nCopies(count, IntegerAttr.of(i64, 1));
        }
        int position = parser.position();
        List<Attribute> steps = new ArrayList<>();
        for (AffineExpr step : parser.parseMapUse('(', ')').map().results()) {
            if (!step.isConstant()) {
                throw parser.errorAt(position, "expected a number for each step");
            }
            steps.add(IntegerAttr.of(i64, step.value()));
        }
        return steps;
    }

    private static List<Attribute> parseReductions(OpParser parser) {
        List<Attribute> kinds = new ArrayList<>();
        if (parser.accept("reduce")) {
            parser.expect('(');
            do {
                kinds.add(IntegerAttr.of(
                        parser.context().types().i64(), parseKind(parser).value()));
            } while (parser.accept(','));
            parser.expect(')');
        }
        return kinds;
    }

    private static AtomicRMWKind parseKind(OpParser parser) {
        int position = parser.position();
        String keyword = parser.parseString();
        for (AtomicRMWKind kind : AtomicRMWKind.values()) {
            if (kind.keyword().equals(keyword)) {
                return kind;
            }
        }
        throw parser.errorAt(position, "expected a kind of reduction, such as \"addf\" or \"maxs\"");
    }

    static void print(OpPrinter printer, AffineParallelOp op) {
        printer.print(" (").printValues(op.region().entry().arguments()).print(") = ");
        printBounds(printer, ParallelBounds.lower(op), "max(");
        printBounds(printer.print(" to "), ParallelBounds.upper(op), "min(");
        List<Long> steps = op.steps();
        if (Collections.frequency(steps, 1L) != steps.size()) {
            for (int i = 0; i < steps.size(); i++) {
                printer.print(i == 0 ? " step (" : ", ").print(steps.get(i));
            }
            printer.print(')');
        }
        boolean yields = !op.results().isEmpty();
        if (yields) {
            for (int i = 0; i < op.results().size(); i++) {
                printer.print(i == 0 ? " reduce (" : ", ")
                        .printString(op.reductions().get(i).keyword());
            }
            printer.print(") -> (").printTypesOf(op.results()).print(')');
        }
        printer.print(' ').printRegion(op.region(), false, yields);
        printer.printAttributes(
                op.operation(),
                "reductions",
                "lowerBoundsMap",
                "lowerBoundsGroups",
                "upperBoundsMap",
                "upperBoundsGroups",
                "steps");
    }

    private static void printBounds(OpPrinter printer, ParallelBounds bounds, String extreme) {
        printer.print('(');
        String separator = "";
        for (AffineMap map : bounds.maps()) {
            boolean several = map.resultCount() > 1;
            printer.print(separator).print(several ? extreme : "");
            printer.printMapUse(map, bounds.operands()).print(several ? ")" : "");
            separator = ", ";
        }
        printer.print(')');
    }
}
