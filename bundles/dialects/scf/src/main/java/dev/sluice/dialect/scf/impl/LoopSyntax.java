package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ForOp;
import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.dialect.scf.WhileOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.Assignments;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The custom syntax of {@code scf.for}, {@code scf.while} and {@code scf.parallel}. */
final class LoopSyntax {
    private LoopSyntax() {}

    static void parseCounted(OpParser parser, OpDraft draft) {
        if (parser.accept("unsigned")) {
            draft.slot(ForOp.UNSIGNED_CMP_SLOT, UnitAttr.of(parser.context()));
        }
        OpParser.OperandRef counter = parser.parseOperand();
        parser.expect('=');
        OpParser.OperandRef lower = parser.parseOperand();
        parser.expect("to");
        OpParser.OperandRef upper = parser.parseOperand();
        parser.expect("step");
        OpParser.OperandRef step = parser.parseOperand();
        Assignments carried = new Assignments();
        List<Type> resultTypes = List.of();
        if (parser.accept("iter_args")) {
            carried.parse(parser);
            parser.expect("->");
            resultTypes = parser.parseResultTypes();
        }
        Type type = parser.accept(':')
                ? parser.parseType()
                : parser.context().types().index();
        List<OpParser.Argument> arguments = new ArrayList<>();
        arguments.add(new OpParser.Argument(counter, type));
        draft.operand(parser.resolve(lower, type))
                .operand(parser.resolve(upper, type))
                .operand(parser.resolve(step, type));
        draft.operands(carried.resolve(parser, draft, resultTypes, arguments)).results(resultTypes);
        parser.parseBody(draft, draft.addRegion(), arguments);
        parser.parseAttributes(draft);
    }

    static void printCounted(OpPrinter printer, ForOp op) {
        printer.print(op.unsignedCmp() ? " unsigned " : " ")
                .print(op.region().entry().argument(0));
        printer.print(" = ")
                .print(op.lowerBound())
                .print(" to ")
                .print(op.upperBound())
                .print(" step ")
                .print(op.step());
        boolean carries = op.operation().resultCount() > 0;
        if (carries) {
            Assignments.print(printer.print(" iter_args"), Bodies.carried(op), op.initArgs());
            printer.print(" -> (").printTypesOf(op.results()).print(')');
        }
        printer.print(' ');
        Type counter = op.region().entry().argument(0).type();
        if (!(counter instanceof IndexType)) {
            printer.print(" : ").print(counter).print(' ');
        }
        printer.printRegion(op.region(), false, carries).printAttributes(op.operation(), "unsignedCmp");
    }

    static void parseConditional(OpParser parser, OpDraft draft) {
        Assignments carried = new Assignments();
        if (parser.peek() == '(') {
            carried.parse(parser);
        }
        parser.expect(':');
        int position = parser.position();
        if (!(parser.parseType() instanceof FunctionType type)) {
            throw parser.errorAt(position, "expected a function type, such as (i32) -> i32");
        }
        List<OpParser.Argument> arguments = new ArrayList<>();
        draft.operands(carried.resolve(parser, draft, type.inputs(), arguments)).results(type.results());
        parser.parseRegion(draft.addRegion(), arguments);
        parser.expect("do");
        parser.parseRegion(draft.addRegion(), List.of());
        parser.parseAttributesWithKeyword(draft);
    }

    static void printConditional(OpPrinter printer, WhileOp op) {
        if (!op.inits().isEmpty()) {
            Assignments.print(printer.print(' '), op.before().entry().arguments(), op.inits());
        }
        printer.print(" : ").printFunctionType(Value.types(op.before().entry().arguments()), Value.types(op.results()));
        printer.print(' ').printRegion(op.before(), false, true).print(" do ").printRegion(op.after(), true, true);
        printer.printAttributesWithKeyword(op.operation());
    }

    static void parseParallel(OpParser parser, OpDraft draft) {
        Type index = parser.context().types().index();
        List<OpParser.Argument> counters = new ArrayList<>();
        for (OpParser.OperandRef name : parseParenthesized(parser)) {
            counters.add(new OpParser.Argument(name, index));
        }
        parser.expect('=');
        draft.operands(parseBounds(parser, counters.size()));
        parser.expect("to");
        draft.operands(parseBounds(parser, counters.size()));
        parser.expect("step");
        draft.operands(parseBounds(parser, counters.size()));
        List<OpParser.OperandRef> initial = parser.accept("init") ? parseParenthesized(parser) : List.of();
        List<Type> resultTypes = Bodies.parseOptionalResults(parser);
        draft.operands(parser.resolve(initial, resultTypes)).results(resultTypes);
        parser.parseBody(draft, draft.addRegion(), counters);
        parser.parseAttributes(draft);
    }

    private static List<Value> parseBounds(OpParser parser, int count) {
        int position = parser.position();
        List<OpParser.OperandRef> bounds = parseParenthesized(parser);
        if (bounds.size() != count) {
            throw parser.errorAt(position, "expected " + count + " values here, one for each counter");
        }
        return parser.resolve(bounds, parser.context().types().index());
    }

    private static List<OpParser.OperandRef> parseParenthesized(OpParser parser) {
        parser.expect('(');
        List<OpParser.OperandRef> operands = parser.parseOperands();
        parser.expect(')');
        return operands;
    }

    static void printParallel(OpPrinter printer, ParallelOp op) {
        printer.print(" (")
                .printValues(op.region().entry().arguments())
                .print(") = (")
                .printValues(op.lowerBound());
        printer.print(") to (")
                .printValues(op.upperBound())
                .print(") step (")
                .printValues(op.step())
                .print(')');
        if (!op.initVals().isEmpty()) {
            printer.print(" init (")
                    .printValues(op.initVals())
                    .print(") -> ")
                    .printResultTypes(Value.types(op.results()));
        }
        printer.print(' ').printRegion(op.region(), false, true).printAttributes(op.operation(), "operandSegmentSizes");
    }
}
