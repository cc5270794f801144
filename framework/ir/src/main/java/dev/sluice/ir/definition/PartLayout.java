package dev.sluice.ir.definition;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;

/**
 * Numbers the parts of an operation that a format can name, as the generator does: each operand group, the types of
 * each, the types of each result group, each region group, each successor group, and then all operands, all their types
 * and all result types at once.
 */
record PartLayout(Groups operands, Groups results, Groups regions, Groups successors) {
    /** The part for the types of a group, where results follow operands. */
    int types(int group) {
        return operands.count() + group;
    }

    int region(int group) {
        return 2 * operands.count() + results.count() + group;
    }

    int successor(int group) {
        return region(regions.count()) + group;
    }

    int allOperands() {
        return successor(successors.count());
    }

    int allOperandTypes() {
        return allOperands() + 1;
    }

    int allResultTypes() {
        return allOperands() + 2;
    }

    int size() {
        return allOperands() + 3;
    }

    Arity arity(int part) {
        if (part >= allOperands()) {
            return Arity.VARIADIC;
        }
        if (part >= region(0)) {
            return part >= successor(0) ? successors.arity(part - successor(0)) : regions.arity(part - region(0));
        }
        return isOfResults(part)
                ? results.arity(part - types(operands.count()))
                : operands.arity(part % operands.count());
    }

    /** The values that an operand part or a type part stands for. */
    List<Value> values(Operation op, int part) {
        if (part >= allOperands()) {
            return part == allResultTypes() ? op.results() : op.operands();
        }
        return isOfResults(part)
                ? op.resultGroup(part - types(operands.count()))
                : op.operandGroup(part % operands.count());
    }

    /** The value of a part that holds exactly one. */
    Value value(Operation op, int part) {
        return isOfResults(part)
                ? op.result(results.start(op, op.resultCount(), part - types(operands.count())))
                : op.operand(operands.start(
                        op, op.operandCount(), part < operands.count() ? part : part - operands.count()));
    }

    private boolean isOfResults(int part) {
        return part >= types(operands.count());
    }
}
