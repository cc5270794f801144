package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineForOp;
import dev.sluice.dialect.affine.AffineIfOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.IntegerSetAttr;
import dev.sluice.ir.text.Assignments;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The custom syntax of {@code affine.for} and {@code affine.if}. */
final class ControlSyntax {
    private static final AffineMap ONE_SYMBOL = AffineMap.of(0, 1, AffineExpr.symbol(0));

    private ControlSyntax() {}

    static void parseLoop(OpParser parser, OpDraft draft) {
        Type index = parser.context().types().index();
        List<OpParser.Argument> arguments = new ArrayList<>();
        arguments.add(new OpParser.Argument(parser.parseOperand(), index));
        parser.expect('=');
        parseBound(parser, draft, AffineForOp.LOWER_BOUND_MAP_SLOT, "max");
        parser.expect("to");
        parseBound(parser, draft, AffineForOp.UPPER_BOUND_MAP_SLOT, "min");
        draft.slot(AffineForOp.STEP_SLOT, IntegerAttr.of(index, parser.accept("step") ? parser.parseInteger() : 1));
        Assignments carried = new Assignments();
        List<Type> resultTypes = List.of();
        if (parser.accept("iter_args")) {
            carried.parse(parser);
            parser.expect("->");
            resultTypes = parser.parseResultTypes();
        }
        draft.operands(carried.resolve(parser, draft, resultTypes, arguments)).results(resultTypes);
        parser.parseBody(draft, draft.addRegion(), arguments);
        parser.parseAttributes(draft);
    }

    private static void parseBound(OpParser parser, OpDraft draft, int slot, String extreme) {
        boolean hasExtreme = parser.accept(extreme);
        Type index = parser.context().types().index();
        int position = parser.position();
        AffineMap map = ONE_SYMBOL;
        if (parser.peek() == '%') {
            draft.operand(parser.resolve(parser.parseOperand(), index));
        } else {
            Attribute bound = parser.parseAttribute(index);
            if (bound instanceof IntegerAttr number) {
                map = AffineMap.constant(number.value());
                draft.operands(List.of());
            } else if (bound instanceof AffineMapAttr given) {
                map = given.value();
                draft.operands(MapSyntax.parseOperands(parser, map));
            } else {
                throw parser.errorAt(position, "expected a number, a value or an affine map as the bound");
            }
        }
        if (map.resultCount() > 1 && !hasExtreme) {
            throw parser.errorAt(position, "a bound with several results needs '" + extreme + "' in front");
        }
        draft.slot(slot, AffineMapAttr.of(parser.context(), map));
    }

    static void printLoop(OpPrinter printer, AffineForOp op) {
        List<Value> arguments = op.region().entry().arguments();
        printer.print(' ').print(arguments.get(0)).print(" = ");
        printBound(printer, op.lowerBoundMapAttr(), new BoundMap(op.lowerBoundMap(), op.lowerBoundOperands()), "max ");
        printer.print(" to ");
        printBound(printer, op.upperBoundMapAttr(), new BoundMap(op.upperBoundMap(), op.upperBoundOperands()), "min ");
        if (op.step() != 1) {
            printer.print(" step ").print(op.step());
        }
        boolean carries = !op.inits().isEmpty();
        if (carries) {
            Assignments.print(printer.print(" iter_args"), arguments.subList(1, arguments.size()), op.inits());
            printer.print(" -> (").printTypesOf(op.results()).print(')');
        }
        printer.print(' ').printRegion(op.region(), false, carries);
        printer.printAttributes(op.operation(), "lowerBoundMap", "upperBoundMap", "step", "operandSegmentSizes");
    }

    private static void printBound(OpPrinter printer, Attribute attribute, BoundMap bound, String extreme) {
        AffineMap map = bound.map();
        if (map.inputCount() == 0 && map.isSingleConstant()) {
            printer.print(map.result(0).value());
        } else if (map.equals(ONE_SYMBOL)) {
            printer.print(bound.operands().get(0));
        } else {
            MapSyntax.printOperands(
                    printer.print(map.resultCount() > 1 ? extreme : "").print(attribute), bound);
        }
    }

    static void parseConditional(OpParser parser, OpDraft draft) {
        int position = parser.position();
        if (!(parser.parseAttribute() instanceof IntegerSetAttr set)) {
            throw parser.errorAt(position, "expected an affine set");
        }
        draft.slot(AffineIfOp.CONDITION_SLOT, set)
                .operands(MapSyntax.parseOperands(parser, set.value().constraints()));
        draft.results(parser.accept("->") ? parser.parseResultTypes() : List.of());
        parser.parseBody(draft, draft.addRegion(), List.of());
        if (parser.accept("else")) {
            parser.parseBody(draft, draft.addRegion(), List.of());
        }
        parser.parseAttributes(draft);
    }

    static void printConditional(OpPrinter printer, AffineIfOp op) {
        boolean yields = !op.results().isEmpty();
        MapSyntax.printOperands(printer.print(' ').print(op.conditionAttr()), BoundMap.of(op.operation()));
        if (yields) {
            printer.print(" -> ").printResultTypes(Value.types(op.results()));
        }
        printer.print(' ').printRegion(op.thenRegion(), false, yields);
        if (!op.elseRegion().isEmpty()) {
            printer.print(" else ").printRegion(op.elseRegion(), false, yields);
        }
        printer.printAttributes(op.operation(), "condition");
    }
}
