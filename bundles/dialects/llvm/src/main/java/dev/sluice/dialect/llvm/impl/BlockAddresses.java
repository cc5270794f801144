package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.BlockAddressOp;
import dev.sluice.dialect.llvm.BlockTagOp;
import dev.sluice.dialect.llvm.BlockTags;
import dev.sluice.dialect.llvm.IndirectBrOp;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import java.util.ArrayList;
import java.util.List;

/** The syntax and rules of taking the address of a block, and of jumping to one. */
final class BlockAddresses {
    private BlockAddresses() {}

    static void verifyTag(BlockTagOp tag) {
        Operation function = tag.operation().parentOp();
        if (function != null
                && LlvmFuncOp.is(function)
                && BlockTags.find(function.region(0), tag.tag().id()) != tag.operation()) {
            throw tag.error("repeats the tag " + tag.tag().id() + "; each needs its own number within a function");
        }
    }

    static Foldable fold(BlockAddressOp op) {
        return op.blockAddr().attribute();
    }

    static void verifyAddress(BlockAddressOp op, Symbols symbols) {
        String name = op.blockAddr().function();
        Operation function = symbols.lookup(op.operation(), name);
        if (function == null || !LlvmFuncOp.is(function)) {
            throw op.error("needs @" + name + " to be an 'llvm.func'");
        }
        int id = op.blockAddr().tag().id();
        if (BlockTags.find(function.region(0), id) == null) {
            throw op.error("needs @" + name + " to hold 'llvm.blocktag <id = " + id + ">'");
        }
    }

    static void parseBranch(OpParser parser, OpDraft draft) {
        OpParser.OperandRef address = parser.parseOperand();
        parser.expect(':');
        draft.operand(parser.resolve(address, parser.parseType()));
        parser.expect(',');
        List<Value> passed = new ArrayList<>();
        List<Integer> sizes = new ArrayList<>();
        parser.parseList('[', ']', () -> {
            draft.successor(parser.parseSuccessor());
            List<Value> operands = OpSyntax.parseTypedOperands(parser);
            passed.addAll(operands);
            sizes.add(operands.size());
        });
        int[] segments = sizes.stream().mapToInt(Integer::intValue).toArray();
        draft.operands(passed).attribute(IndirectBranch.SEGMENTS, DenseArrayAttr.ofI32(parser.context(), segments));
        parser.parseAttributes(draft);
    }

    static void printBranch(OpPrinter printer, IndirectBrOp branch) {
        Operation op = branch.operation();
        printer.print(' ')
                .print(branch.addr())
                .print(" : ")
                .print(branch.addr().type())
                .print(", [");
        int[] sizes = branch.indbrOperandSegments();
        int start = 1;
        for (int i = 0; i < sizes.length; i++) {
            printer.print(i == 0 ? "" : ",").newline().print(op.successor(i));
            OpSyntax.printTypedOperands(printer, op.operands(start, sizes[i]));
            start += sizes[i];
        }
        if (sizes.length > 0) {
            printer.newline();
        }
        printer.print(']').printAttributes(op, IndirectBranch.SEGMENTS);
    }

    static void verifyBranch(IndirectBrOp branch) {
        Operation op = branch.operation();
        int[] sizes = branch.indbrOperandSegments();
        if (sizes.length != op.successorCount()) {
            throw op.error("needs one size in '" + IndirectBranch.SEGMENTS + "' for each successor");
        }
        Switches.requireSegments(branch, IndirectBranch.SEGMENTS, sizes, op.operandCount() - 1);
        int start = 1;
        for (int i = 0; i < sizes.length; i++) {
            Branches.verifyEdge(op, i, op.operands(start, sizes[i]));
            start += sizes[i];
        }
    }
}
