package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.ExtractValueOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.ShuffleVectorOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sees through arrays and structs that are built only to be taken apart, as memref descriptors are. */
final class AggregateFolds {
    // Keeps folding linear on huge chains, and finite on the circular ones that unreachable code may have.
    private static final int MAX_CHAIN = 4096;

    private AggregateFolds() {}

    static @Nullable Foldable extract(ExtractValueOp view) {
        Operation op = view.operation();
        Value container = view.container();
        DenseArrayAttr position = Aggregates.position(op);
        int steps = 0;
        for (Operation source = container.definingOp(); source != null; source = container.definingOp()) {
            if (++steps > MAX_CHAIN) {
                return null;
            }
            if (source.is(LlvmOps.INSERTVALUE)) {
                DenseArrayAttr written = Aggregates.position(source);
                if (written == position) {
                    return source.operand(1);
                }
                if (!overlap(written, position)) {
                    container = source.operand(0);
                } else if (written.size() < position.size()) {
                    container = source.operand(1);
                    position = DenseArrayAttr.ofI64(
                            op.context(), Arrays.copyOfRange(position.toLongs(), written.size(), position.size()));
                } else {
                    break;
                }
            } else if (source.is(LlvmOps.EXTRACTVALUE)) {
                container = source.operand(0);
                position = join(Aggregates.position(source), position);
            } else {
                break;
            }
        }
        Attribute constant = container.constant();
        Attribute part = constant == null
                ? null
                : partOfConstant(
                        constant, container.type(), position, view.res().type());
        if (part != null) {
            return part;
        }
        if (container == view.container()) {
            return null;
        }
        op.setOperand(0, container);
        op.setSlot(ExtractValueOp.POSITION_SLOT, position);
        return Foldable.IN_PLACE;
    }

    /** Whether one position is the other or lies within it. */
    private static boolean overlap(DenseArrayAttr a, DenseArrayAttr b) {
        for (int i = Math.min(a.size(), b.size()) - 1; i >= 0; i--) {
            if (a.getLong(i) != b.getLong(i)) {
                return false;
            }
        }
        return true;
    }

    private static DenseArrayAttr join(DenseArrayAttr outer, DenseArrayAttr inner) {
        long[] joined = Arrays.copyOf(outer.toLongs(), outer.size() + inner.size());
        System.arraycopy(inner.toLongs(), 0, joined, outer.size(), inner.size());
        return DenseArrayAttr.ofI64(outer.context(), joined);
    }

    private static @Nullable Attribute partOfConstant(
            Attribute constant, Type type, DenseArrayAttr position, Type result) {
        if (constant instanceof DialectAttr) {
            return Constants.placeholderFor(constant) != null ? constant : null;
        }
        if (!(result instanceof IntegerType || result instanceof FloatType)) {
            return null;
        }
        if (constant instanceof ArrayAttr fields) {
            Attribute field = position.size() == 1 ? fields.get((int) position.getLong(0)) : null;
            return field != null && field.type() == result ? field : null;
        }
        if (!(constant instanceof DenseElementsAttr elements) || elements.type().element() != result) {
            return null;
        }
        long index = 0;
        Type part = type;
        for (int i = 0; i < position.size(); i++) {
            index = index * LlvmTypes.partCount(part) + position.getLong(i);
            part = ArrayType.cast(part).elementType();
        }
        return elements.get(elements.isSplat() ? 0 : (int) index);
    }

    static @Nullable Foldable shuffle(ShuffleVectorOp op) {
        VectorType type = (VectorType) op.res().type();
        boolean single = type == op.v1().type() && type.dim(0) == 1 && !type.isScalable();
        return single && op.mask()[0] == 0 ? op.v1() : null;
    }
}
