package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Whether two operations compute the same, locations and the order of commutative operands aside. */
final class OpEquivalence {
    private OpEquivalence() {}

    /** Regions of several blocks are never compared. */
    static boolean isComparable(Operation op) {
        for (int i = 0; i < op.regionCount(); i++) {
            if (op.region(i).first() != op.region(i).last()) {
                return false;
            }
        }
        return op.successorCount() == 0;
    }

    static int hash(Operation op) {
        return hash(op, op);
    }

    private static int hash(Operation op, Operation top) {
        int hash = op.kind().id();
        for (int i = 0; i < op.slotCount(); i++) {
            hash = 31 * hash + Objects.hashCode(op.slot(i));
        }
        hash = 31 * hash + (op.hasDiscardable() ? op.discardable().hashCode() : 0);
        hash = 31 * hash + (op.resultCount() > 0 ? op.result().type().hashCode() : 0);
        int weight = op.has(Trait.COMMUTATIVE) ? 1 : 31;
        for (int i = 0; i < op.operandCount(); i++) {
            Value operand = op.operand(i);
            hash = weight * hash + (op == top || !isWithin(operand, top) ? operand.hashCode() : 0);
        }
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i)) {
                for (Operation nested : block) {
                    hash = 31 * hash + hash(nested, top);
                }
            }
        }
        return hash;
    }

    private static boolean isWithin(Value value, Operation op) {
        Operation parent = value.block().parentOp();
        return parent != null && op.contains(parent);
    }

    static boolean equivalent(Operation a, Operation b) {
        return equivalent(a, b, a.regionCount() == 0 ? Map.of() : new HashMap<>());
    }

    /** @param twins for each value that is defined within {@code a}, its counterpart within {@code b} */
    private static boolean equivalent(Operation a, Operation b, Map<Value, Value> twins) {
        if (!sameShape(a, b) || !sameOperands(a, b, twins) || !isComparable(a) || !isComparable(b)) {
            return false;
        }
        for (int i = 0; i < a.regionCount(); i++) {
            Block first = a.region(i).first();
            Block second = b.region(i).first();
            if ((first == null || second == null) ? first != second : !equivalent(first, second, twins)) {
                return false;
            }
        }
        return true;
    }

    private static boolean equivalent(Block a, Block b, Map<Value, Value> twins) {
        if (!Value.types(a.arguments()).equals(Value.types(b.arguments()))) {
            return false;
        }
        pair(a.arguments(), b.arguments(), twins);
        Operation other = b.first();
        for (Operation op : a) {
            if (other == null || !equivalent(op, other, twins)) {
                return false;
            }
            pair(op.results(), other.results(), twins);
            other = other.next();
        }
        return other == null;
    }

    private static void pair(List<Value> first, List<Value> second, Map<Value, Value> twins) {
        for (int i = 0; i < first.size(); i++) {
            twins.put(first.get(i), second.get(i));
        }
    }

    private static boolean sameShape(Operation a, Operation b) {
        boolean same = a.kind() == b.kind()
                && a.operandCount() == b.operandCount()
                && a.resultCount() == b.resultCount()
                && a.regionCount() == b.regionCount()
                && a.hasDiscardable() == b.hasDiscardable()
                && (!a.hasDiscardable() || a.discardable() == b.discardable());
        for (int i = 0; same && i < a.slotCount(); i++) {
            same = a.slot(i) == b.slot(i);
        }
        for (int i = 0; same && i < a.resultCount(); i++) {
            same = a.result(i).type() == b.result(i).type();
        }
        return same;
    }

    private static boolean sameOperands(Operation a, Operation b, Map<Value, Value> twins) {
        int first = 0;
        while (first < a.operandCount() && twin(a.operand(first), twins) == b.operand(first)) {
            first++;
        }
        if (first == a.operandCount() || !a.has(Trait.COMMUTATIVE)) {
            return first == a.operandCount();
        }
        List<Value> unmatched = new ArrayList<>(b.operands());
        for (Value operand : a.operands()) {
            unmatched.remove(twin(operand, twins));
        }
        return unmatched.isEmpty();
    }

    private static Value twin(Value value, Map<Value, Value> twins) {
        return twins.getOrDefault(value, value);
    }
}
