package dev.sluice.dialect.cf.impl;

import dev.sluice.dialect.cf.SwitchCase;
import dev.sluice.dialect.cf.SwitchOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;

/** {@code %flag : i32, [default: ^a(%x : f32), 1: ^b]}. */
final class SwitchSyntax {
    private SwitchSyntax() {}

    static void parse(OpParser parser, OpDraft draft) {
        OpParser.OperandRef flag = parser.parseOperand();
        parser.expect(':');
        int position = parser.position();
        if (!(parser.typeOf(flag, parser.parseType()) instanceof IntegerType type)) {
            throw parser.errorAt(position, "expected an integer type for the flag");
        }
        parser.expect(',');
        parser.expect('[');
        if (!parser.accept("default")) {
            throw parser.errorAt(parser.position(), "expected 'default' in front of the cases");
        }
        parser.expect(':');
        Block otherwise = parser.parseSuccessor();
        List<Value> otherwiseOperands = parsePassed(parser);
        List<SwitchCase> cases = new ArrayList<>();
        while (parser.accept(',')) {
            IntegerAttr value = parseValue(parser, type);
            parser.expect(':');
            cases.add(new SwitchCase(value, parser.parseSuccessor(), parsePassed(parser)));
        }
        parser.expect(']');
        SwitchCase.fill(draft, parser.resolve(flag, type), otherwise, otherwiseOperands, cases);
        parser.parseAttributes(draft);
    }

    private static IntegerAttr parseValue(OpParser parser, IntegerType type) {
        // A value is printed without a sign, whatever its type, so it is read as just bits.
        int position = parser.position();
        if (!parser.atAttribute()
                || !(parser.parseAttribute(IntegerType.of(type.context(), type.width())) instanceof IntegerAttr bits)) {
            throw parser.errorAt(position, "expected an integer for the case");
        }
        return IntegerAttr.of(type, bits.signed());
    }

    private static List<Value> parsePassed(OpParser parser) {
        if (!parser.accept('(')) {
            return List.of();
        }
        List<OpParser.OperandRef> operands = parser.parseOperands();
        parser.expect(':');
        List<Value> passed = parser.resolve(operands, parser.parseTypes());
        parser.expect(')');
        return passed;
    }

    static void print(OpPrinter printer, SwitchOp op) {
        printer.print(' ').print(op.flag()).print(" : ").print(op.flag().type()).print(", [");
        printer.newline().print("  default: ");
        printTarget(printer, op.defaultDestination(), op.defaultOperands());
        List<SwitchCase> cases = SwitchCase.of(op);
        for (SwitchCase each : cases) {
            printer.print(',')
                    .newline()
                    .print("  ")
                    .print(each.value().unsigned().toString())
                    .print(": ");
            printTarget(printer, each.destination(), each.operands());
        }
        if (!cases.isEmpty()) {
            printer.newline();
        }
        printer.print(']')
                .printAttributes(op.operation(), "case_values", "case_operand_segments", "operandSegmentSizes");
    }

    private static void printTarget(OpPrinter printer, Block target, List<Value> passed) {
        printer.print(target);
        if (!passed.isEmpty()) {
            printer.print('(')
                    .printValues(passed)
                    .print(" : ")
                    .printTypesOf(passed)
                    .print(')');
        }
    }
}
