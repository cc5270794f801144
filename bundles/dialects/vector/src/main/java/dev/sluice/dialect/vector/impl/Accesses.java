package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.LoadOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.Masks;
import dev.sluice.dialect.vector.Memory;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.StoreOp;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks and simplifies loads, stores, gathers and scatters. */
final class Accesses {
    private Accesses() {}

    static void verifyLoad(LoadOp op) {
        verifyBlock(op, op.baseType(), op.indices(), op.resultType());
    }

    static void verifyStore(StoreOp op) {
        verifyBlock(op, op.baseType(), op.indices(), op.valueToStoreType());
    }

    private static void verifyBlock(OpView op, MemRefType base, List<Value> indices, VectorType vector) {
        if ((vector.isScalable() || vector.elementCount() > 1) && !Memory.hasUnitStride(base)) {
            throw op.error("needs a last stride of 1, which " + base + " lacks; a transfer takes any strides");
        }
        if (base.element() instanceof VectorType element) {
            if (element != vector) {
                throw op.error("must move one " + element + " of its buffer, but has " + vector);
            }
            verifyAddress(op, base, indices);
            return;
        }
        if (base.rank() < vector.rank()) {
            throw op.error("has " + vector + ", with more dimensions than " + base);
        }
        verifyElements(op, base, indices, vector);
    }

    private static void verifyElements(OpView op, ShapedType base, List<Value> indices, Type vector) {
        TypeChecks.requireSameElement(op, base, vector);
        verifyAddress(op, base, indices);
    }

    private static void verifyAddress(OpView op, ShapedType base, List<Value> indices) {
        TypeChecks.requireIndices(op, base, indices);
        if (op.operation().attribute("alignment") instanceof IntegerAttr alignment
                && (alignment.value() <= 0 || Long.bitCount(alignment.value()) != 1)) {
            throw op.error("needs an alignment that is a power of two, but has " + alignment.value());
        }
    }

    static void verifyMaskedRead(MaskedReadOp op) {
        verifyMasked(op, op.baseType(), op.indices(), op.result().type());
    }

    static void verifyMaskedWrite(MaskedWriteOp op) {
        verifyMasked(op, op.baseType(), op.indices(), op.valueToStore().type());
    }

    private static void verifyMasked(OpView op, MemRefType base, List<Value> indices, Type vector) {
        verifyElements(op, base, indices, vector);
        boolean packs =
                op.operation().is(VectorOps.EXPANDLOAD) || op.operation().is(VectorOps.COMPRESSSTORE);
        if (packs && !TypeChecks.isFixed(vector)) {
            throw op.error("does not take a scalable vector");
        }
    }

    static void verifyGather(GatherOp op) {
        verifyElements(
                op, (ShapedType) op.base().type(), op.offsets(), op.result().type());
        requireShape(op, op.indices(), op.result());
    }

    static void verifyScatter(ScatterOp op) {
        verifyElements(
                op,
                (ShapedType) op.base().type(),
                op.offsets(),
                op.valueToStore().type());
        requireShape(op, op.indices(), op.valueToStore());
        verifyNewTensor(op, op.base());
    }

    private static void requireShape(OpView op, Value indices, Value vector) {
        TypeChecks.requireType(
                op, "indices", indices, vector.type().withElement(indices.type().elementOrSelf()));
    }

    static void verifyNewTensor(OpView op, Value base) {
        List<Type> expected = base.type() instanceof TensorType ? List.of(base.type()) : List.of();
        if (!Value.types(op.operation().results()).equals(expected)) {
            throw op.error("must give the new tensor if it writes a tensor, and nothing if it writes a memref");
        }
    }

    static @Nullable Foldable foldBase(OpView op) {
        return absorbCast(op.operation(), 0) ? Foldable.IN_PLACE : null;
    }

    static @Nullable Foldable foldStore(StoreOp op) {
        return absorbCast(op.operation(), 1) ? Foldable.IN_PLACE : null;
    }

    /** Looks through a {@code memref.cast}, unless only the cast says that the last stride is 1. */
    static boolean absorbCast(Operation op, int operand) {
        Operation cast = op.operand(operand).definedBy(MemrefOps.CAST);
        if (cast == null
                || !(cast.operand(0).type() instanceof MemRefType origin)
                || (!Memory.hasUnitStride(origin)
                        && Memory.hasUnitStride((MemRefType) cast.result().type()))) {
            return false;
        }
        op.setOperand(operand, cast.operand(0));
        return true;
    }

    static boolean unmaskRead(MaskedReadOp op, Rewriter rewriter) {
        if (Masks.isAllFalse(op.mask())) {
            rewriter.replace(op.operation(), op.passThru());
            return true;
        }
        if (!isPlain(op.baseType(), op.mask())) {
            return false;
        }
        rewriter.replace(
                op.operation(),
                new VectorBuilder(rewriter).load(op.result().type(), op.base(), op.indices(), null, op.alignment()));
        return true;
    }

    static boolean unmaskWrite(MaskedWriteOp op, Rewriter rewriter) {
        if (isPlain(op.baseType(), op.mask())) {
            new VectorBuilder(rewriter).store(op.valueToStore(), op.base(), op.indices(), null, op.alignment());
        } else if (!Masks.isAllFalse(op.mask())) {
            return false;
        }
        rewriter.erase(op.operation());
        return true;
    }

    private static boolean isPlain(MemRefType base, Value mask) {
        return Masks.isAllTrue(mask) && Shapes.rank(mask.type()) == 1 && base.rank() > 0 && Memory.hasUnitStride(base);
    }

    static boolean dropIdleGather(GatherOp op, Rewriter rewriter) {
        if (!Masks.isAllFalse(op.mask())) {
            return false;
        }
        rewriter.replace(op.operation(), op.passThru());
        return true;
    }

    static boolean dropIdleScatter(ScatterOp op, Rewriter rewriter) {
        if (!Masks.isAllFalse(op.mask())) {
            return false;
        }
        rewriter.replace(op.operation(), op.result() == null ? List.of() : List.of(op.base()));
        return true;
    }
}
