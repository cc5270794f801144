package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.BroadcastOp;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.FromElementsOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.ToElementsOp;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds inserts, and the conversions between a vector and its scalars. */
final class PartFolds {
    private PartFolds() {}

    /** Moves constant indices into the attribute, as poison if they are out of bounds. Says whether there were any. */
    static boolean useConstantIndices(Operation op, VectorType vector, int group, int slot) {
        List<Value> dynamic = op.operandGroup(group);
        if (dynamic.isEmpty() || !(op.slot(slot) instanceof DenseArrayAttr stored)) {
            return false;
        }
        long[] position = stored.toLongs();
        List<Value> left = new ArrayList<>();
        for (int dim = 0, next = 0; dim < position.length; dim++) {
            if (position[dim] == ShapedType.DYNAMIC) {
                Value index = dynamic.get(next++);
                IntegerAttr constant = index.constantInteger();
                if (constant != null && constant.value() >= 0 && constant.value() < vector.dim(dim)) {
                    position[dim] = constant.value();
                } else if (constant != null && !vector.isScalable(dim)) {
                    position[dim] = Parts.POISON;
                } else {
                    left.add(index);
                }
            }
        }
        if (left.size() == dynamic.size()) {
            return false;
        }
        op.setOperandGroup(group, left);
        op.setSlot(slot, DenseArrayAttr.ofI64(op.context(), position));
        return true;
    }

    static boolean hasPoison(long[] position) {
        for (long index : position) {
            if (index == Parts.POISON) {
                return true;
            }
        }
        return false;
    }

    static @Nullable Foldable insert(InsertOp op) {
        VectorType type = (VectorType) op.dest().type();
        boolean settled = useConstantIndices(
                op.operation(), type, InsertOp.DYNAMIC_POSITION_GROUP, InsertOp.STATIC_POSITION_SLOT);
        long[] position = op.staticPosition();
        if (hasPoison(position)) {
            return Constants.poison(op);
        }
        if (op.valueToStore().type() == type) {
            return op.valueToStore();
        }
        if (op.dynamicPosition().isEmpty()) {
            ExtractOp taken = ExtractOp.match(op.valueToStore());
            if (taken != null && taken.source() == op.dest() && Arrays.equals(taken.staticPosition(), position)) {
                return op.dest();
            }
            DenseElementsAttr dest = Constants.dense(op.dest());
            DenseElementsAttr part = dest == null ? null : Constants.dense(op.valueToStore());
            if (dest != null && part != null && !type.isScalable() && dest.size() <= Constants.MAX_ELEMENTS) {
                List<Attribute> elements = new ArrayList<>(dest.elements());
                int start = Shapes.flatten(type.shape(), position);
                for (int i = 0; i < part.size(); i++) {
                    elements.set(start + i, part.get(i));
                }
                return DenseElementsAttr.of(type, elements);
            }
        }
        return settled ? Foldable.IN_PLACE : null;
    }

    static @Nullable Foldable fromElements(FromElementsOp op) {
        VectorType type = (VectorType) op.dest().type();
        List<Value> elements = op.elements();
        Operation first = elements.get(0).definingOp();
        if (first != null && first.operandCount() == 1 && first.operand(0).type() == type) {
            return areElementsOf(first.operand(0), elements) ? first.operand(0) : null;
        }
        List<Attribute> constants = new ArrayList<>();
        for (Value element : elements) {
            Attribute constant = element.constant();
            if (constant == null || constant.type() != type.element()) {
                return null;
            }
            constants.add(constant);
        }
        return DenseElementsAttr.of(type, constants);
    }

    private static boolean areElementsOf(Value vector, List<Value> elements) {
        long[] shape = ((VectorType) vector.type()).shape();
        for (int i = 0; i < elements.size(); i++) {
            Value element = elements.get(i);
            Operation all = element.definedBy(VectorOps.TO_ELEMENTS);
            ExtractOp one = ExtractOp.match(element);
            boolean matches = all != null
                    ? all.operand(0) == vector && element.index() == i
                    : one != null
                            && one.source() == vector
                            && Arrays.equals(one.staticPosition(), Shapes.unflatten(shape, i));
            if (!matches) {
                return false;
            }
        }
        return true;
    }

    static boolean broadcastEqualElements(FromElementsOp op, Rewriter rewriter) {
        Value first = op.elements().get(0);
        if (Collections.frequency(op.elements(), first) != op.elements().size()) {
            return false;
        }
        rewriter.replace(
                op.operation(), new VectorBuilder(rewriter).broadcast(op.dest().type(), first));
        return true;
    }

    static @Nullable Foldable toElements(ToElementsOp op) {
        FromElementsOp made = FromElementsOp.match(op.source());
        BroadcastOp broadcast = BroadcastOp.match(op.source());
        List<Value> elements;
        if (made != null) {
            elements = List.copyOf(made.elements());
        } else if (broadcast != null && !(broadcast.source().type() instanceof VectorType)) {
            elements = Collections.nCopies(op.elements().size(), broadcast.source());
        } else {
            return null;
        }
        return elements.size() == 1 ? elements.get(0) : new Foldable.Results(elements);
    }
}
