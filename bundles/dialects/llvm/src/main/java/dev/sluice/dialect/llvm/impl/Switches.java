package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.LlvmSwitchOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The syntax and rules of {@code llvm.switch}. */
final class Switches {
    private Switches() {}

    static void parse(OpParser parser, OpDraft draft) {
        OpParser.OperandRef flag = parser.parseOperand();
        parser.expect(':');
        int position = parser.position();
        Type type = parser.parseType();
        if (!(type instanceof IntegerType)) {
            throw parser.errorAt(position, "expected an integer type");
        }
        parser.expect(',');
        draft.operand(parser.resolve(flag, type))
                .successor(parser.parseSuccessor())
                .operands(OpSyntax.parseTypedOperands(parser));
        List<Attribute> values = new ArrayList<>();
        List<Attribute> sizes = new ArrayList<>();
        List<Block> targets = new ArrayList<>();
        List<Value> passed = new ArrayList<>();
        Type i32 = parser.context().types().i32();
        parser.parseList('[', ']', () -> {
            values.add(parseWrapped(parser, type));
            parser.expect(':');
            targets.add(parser.parseSuccessor());
            List<Value> operands = OpSyntax.parseTypedOperands(parser);
            passed.addAll(operands);
            sizes.add(IntegerAttr.of(i32, operands.size()));
        });
        draft.operands(passed)
                .successors(targets)
                .slot(LlvmSwitchOp.CASE_OPERAND_SEGMENTS_SLOT, DenseArrayAttr.of(i32, sizes));
        if (!values.isEmpty()) {
            draft.slot(LlvmSwitchOp.CASE_VALUES_SLOT, DenseElementsAttr.of(VectorType.of(type, values.size()), values));
        }
        parser.parseAttributes(draft);
    }

    /** An integer literal, signed or not, cut to the width of a type. */
    static IntegerAttr parseWrapped(Parser parser, Type type) {
        int position = parser.position();
        if (!(parser.parseAttribute(IntegerType.of(parser.context(), Math.max(type.width(), 64) + 1))
                instanceof IntegerAttr wide)) {
            throw parser.errorAt(position, "expected an integer");
        }
        return IntegerAttr.of(type, wide.signed());
    }

    static void print(OpPrinter printer, LlvmSwitchOp view) {
        Operation op = view.operation();
        printer.print(' ')
                .print(view.value())
                .print(" : ")
                .print(view.value().type())
                .print(", ")
                .print(op.successor(0));
        OpSyntax.printTypedOperands(printer, view.defaultOperands());
        printer.print(" [");
        int[] sizes = view.caseOperandSegments();
        int start = op.operandGroupStart(LlvmSwitchOp.CASE_OPERANDS_GROUP);
        for (int i = 0; i < sizes.length; i++) {
            IntegerAttr value =
                    (IntegerAttr) Objects.requireNonNull(view.caseValues()).get(i);
            printer.print(i == 0 ? "" : ",")
                    .newline()
                    .print("  ")
                    .print(value.signed().toString())
                    .print(": ")
                    .print(op.successor(i + 1));
            OpSyntax.printTypedOperands(printer, op.operands(start, sizes[i]));
            start += sizes[i];
        }
        printer.newline().print(']').printAttributes(op, "case_values", "case_operand_segments", "operandSegmentSizes");
    }

    static void verify(LlvmSwitchOp view) {
        Operation op = view.operation();
        DenseElementsAttr values = view.caseValues();
        int[] sizes = view.caseOperandSegments();
        int cases = op.successorCount() - 1;
        if ((values == null ? 0 : values.size()) != cases || sizes.length != cases) {
            throw op.error("needs one value and one operand segment for each of its " + cases + " cases");
        }
        if (values != null && values.type().element() != view.value().type()) {
            throw op.error("needs case values of type " + view.value().type());
        }
        requireSegments(
                view, "case_operand_segments", sizes, view.caseOperands().size());
        Branches.verifyWeights(op, view.branchWeights());
        Branches.verifyEdge(op, 0, view.defaultOperands());
        int start = op.operandGroupStart(LlvmSwitchOp.CASE_OPERANDS_GROUP);
        for (int i = 0; i < cases; i++) {
            Branches.verifyEdge(op, i + 1, op.operands(start, sizes[i]));
            start += sizes[i];
        }
    }

    /** Checks that the sizes in an attribute share out a group of operands exactly. */
    static void requireSegments(OpView op, String attribute, int[] sizes, int operands) {
        long total = 0;
        for (int size : sizes) {
            if (size < 0) {
                throw op.error("has a negative size in '" + attribute + "'");
            }
            total += size;
        }
        if (total != operands) {
            throw op.error("needs the sizes in '" + attribute + "' to add up to " + operands);
        }
    }
}
