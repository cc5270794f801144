package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Fragment;
import dev.sluice.dialect.nvvm.MmaProduct;
import dev.sluice.dialect.nvvm.MmaSpBlockScaleOp;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.dialect.nvvm.MmaTypeAttr;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The syntax of the {@code mma} operations: labelled lists of operands, and one type for each of A, B and C. */
final class MmaSyntax {
    private static final List<String> MATRICES = List.of("A", "B", "C");
    private static final List<String> FACTOR_TYPES = List.of(MmaProduct.TYPE_OF_A, MmaProduct.TYPE_OF_B);

    /** A list of single operands, by the widths of their integer types. */
    private record Clause(String label, List<Integer> widths) {}

    private static final Clause METADATA = new Clause("sparseMetadata", List.of(32));
    private static final Clause SELECTOR = new Clause("selector", List.of(32));
    private static final Clause SCALE_A = new Clause("scaleA", List.of(32, 16, 16));
    private static final Clause SCALE_B = new Clause("scaleB", List.of(32, 16, 16));

    private MmaSyntax() {}

    private static List<Clause> clauses(OpKind kind) {
        return switch (kind.name()) {
            case NvvmOps.MMA_SP_SYNC -> List.of(METADATA, SELECTOR);
            case NvvmOps.MMA_BLOCK_SCALE -> List.of(SCALE_A, SCALE_B);
            case NvvmOps.MMA_SP_BLOCK_SCALE -> List.of(METADATA, SELECTOR, SCALE_A, SCALE_B);
            default -> List.of();
        };
    }

    static void parse(OpParser parser, OpDraft draft) {
        Context context = parser.context();
        List<List<OpParser.OperandRef>> matrices = new ArrayList<>();
        for (String label : MATRICES) {
            matrices.add(parseList(parser, label));
        }
        List<Value> singles = new ArrayList<>();
        for (Clause clause : clauses(draft.kind())) {
            List<Type> types = new ArrayList<>();
            for (int width : clause.widths()) {
                types.add(IntegerType.of(context, width));
            }
            singles.addAll(parser.resolve(parseList(parser, clause.label()), types));
        }
        parser.parseAttributes(draft);
        parser.expect(':');
        parser.expect('(');
        for (int i = 0; i < MATRICES.size(); i++) {
            if (i > 0) {
                parser.expect(',');
            }
            List<Value> registers = parser.resolve(matrices.get(i), parser.parseType());
            draft.operands(registers);
            MmaType shown = i < FACTOR_TYPES.size() ? Fragment.factorType(registers) : null;
            if (shown != null && draft.attribute(FACTOR_TYPES.get(i)) == null) {
                draft.attribute(FACTOR_TYPES.get(i), MmaTypeAttr.of(context, shown));
            }
        }
        parser.expect(')');
        parser.expect("->");
        draft.results(parser.parseResultTypes());
        for (Value single : singles) {
            draft.operand(single);
        }
        if (draft.kind().name().equals(NvvmOps.MMA_SP_BLOCK_SCALE)) {
            draft.slot(MmaSpBlockScaleOp.ORDERED_METADATA_SLOT, UnitAttr.of(context));
        }
    }

    private static List<OpParser.OperandRef> parseList(OpParser parser, String label) {
        parser.expect(label);
        parser.expect('[');
        List<OpParser.OperandRef> operands = parser.parseOperands();
        parser.expect(']');
        return operands;
    }

    static void print(OpPrinter printer, OpView view) {
        Operation op = view.operation();
        List<Type> types = new ArrayList<>();
        List<String> elided = new ArrayList<>(List.of("operandSegmentSizes"));
        int next = 0;
        for (int i = 0; i < MATRICES.size(); i++) {
            List<Value> registers = op.operandGroup(i);
            printList(printer, MATRICES.get(i), registers);
            // MLIR doubles the spaces in this one operation.
            printer.print(op.is(NvvmOps.MMA_SYNC) ? " " : "");
            types.add(registers.get(0).type());
            next += registers.size();
            if (i < FACTOR_TYPES.size() && Fragment.factorType(registers) != null) {
                elided.add(FACTOR_TYPES.get(i));
            }
        }
        for (Clause clause : clauses(op.kind())) {
            int end = next + clause.widths().size();
            printList(printer, clause.label(), op.operands().subList(next, end));
            next = end;
        }
        printer.printAttributes(op, elided.toArray(new String[0])).print(" : ");
        printer.printFunctionType(types, List.of(op.result().type()));
    }

    private static void printList(OpPrinter printer, String label, List<Value> values) {
        printer.print(' ').print(label).print('[').printValues(values).print(']');
    }
}
