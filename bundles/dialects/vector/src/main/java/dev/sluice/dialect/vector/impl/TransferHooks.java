package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.Masks;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.Transfer;
import dev.sluice.dialect.vector.TransferReadOp;
import dev.sluice.dialect.vector.TransferWriteOp;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks and folds transfers. */
final class TransferHooks {
    private TransferHooks() {}

    static void verifyRead(TransferReadOp op) {
        Transfer transfer = verify(op);
        TypeChecks.requireType(op, "padding", op.padding(), transfer.baseType().element());
    }

    static void verifyWrite(TransferWriteOp op) {
        Transfer transfer = verify(op);
        if (Transfer.inMemoryOrder(transfer.map()).length != transfer.map().resultCount()) {
            throw op.error("cannot have 0 in its permutation_map, as several elements would go to one place");
        }
        Accesses.verifyNewTensor(op, op.base());
    }

    private static Transfer verify(OpView op) {
        Transfer transfer = new Transfer(op.operation());
        ShapedType base = transfer.baseType();
        VectorType vector = transfer.vectorType();
        AffineMap map = transfer.map();
        TypeChecks.requireIndices(op, base, transfer.indices());
        Type element = base.element();
        long unit = element instanceof VectorType row ? TypeChecks.rowBits(row) : TypeChecks.bits(element);
        if (unit == 0 ? element != vector.element() : TypeChecks.rowBits(vector) % unit != 0) {
            throw op.error("cannot make the rows of " + vector + " from whole elements of " + base);
        }
        int rank = vector.rank() - Shapes.rank(element);
        if (rank < 0) {
            throw op.error("has " + vector + ", with fewer dimensions than an element of " + base);
        }
        if (map.symbolCount() != 0 || map.dimCount() != base.rank() || map.resultCount() != rank) {
            throw op.error("needs a permutation_map with " + base.rank() + " dimensions, no symbols and " + rank
                    + " results, but has " + map);
        }
        if (!hasDistinctDims(map)) {
            throw op.error("needs a permutation_map whose results are distinct dimensions or 0, but has " + map);
        }
        if (transfer.inBounds().size() != rank) {
            throw op.error("needs " + rank + " entries in in_bounds, but has "
                    + transfer.inBounds().size());
        }
        Value mask = transfer.mask();
        if (mask != null) {
            if (element instanceof VectorType) {
                throw op.error("cannot have a mask for a buffer of vectors");
            }
            TypeChecks.requireType(op, "a mask", mask, Transfer.maskType(vector, map));
        }
        return transfer;
    }

    static boolean hasDistinctDims(AffineMap map) {
        BitSet seen = new BitSet();
        for (AffineExpr result : map.results()) {
            if (result.isDim() && !seen.get(result.position())) {
                seen.set(result.position());
            } else if (!result.isConstant(0)) {
                return false;
            }
        }
        return true;
    }

    static @Nullable Foldable fold(OpView view) {
        Operation op = view.operation();
        boolean reads = op.is(VectorOps.TRANSFER_READ);
        boolean changed = Accesses.absorbCast(op, reads ? 0 : 1);
        Transfer transfer = new Transfer(op);
        changed |= markInBounds(op, transfer);
        Value mask = transfer.mask();
        if (mask != null && Masks.isAllTrue(mask)) {
            op.setOperandGroup(reads ? TransferReadOp.MASK_GROUP : TransferWriteOp.MASK_GROUP, List.of());
            changed = true;
        }
        return changed ? Foldable.IN_PLACE : null;
    }

    /** As in MLIR, a repeated dimension is marked only once all the others are. */
    private static boolean markInBounds(Operation op, Transfer transfer) {
        if (!transfer.inBounds().contains(false)) {
            return false;
        }
        List<Boolean> known = new ArrayList<>(transfer.inBounds());
        boolean all = true;
        for (int dim : Transfer.inMemoryOrder(transfer.map())) {
            known.set(dim, known.get(dim) || fits(transfer, dim));
            all &= known.get(dim);
        }
        if (!all && known.equals(transfer.inBounds())) {
            return false;
        }
        List<Attribute> entries = new ArrayList<>();
        for (boolean entry : known) {
            entries.add(IntegerAttr.ofBool(op.context(), all || entry));
        }
        op.setAttribute(TransferSyntax.IN_BOUNDS, ArrayAttr.of(op.context(), entries));
        return true;
    }

    private static boolean fits(Transfer transfer, int dim) {
        int baseDim = transfer.map().result(dim).position();
        IntegerAttr start = transfer.indices().get(baseDim).constantInteger();
        return start != null
                && !transfer.baseType().isDynamicDim(baseDim)
                && !transfer.vectorType().isScalable(dim)
                && start.value()
                        <= transfer.baseType().dim(baseDim)
                                - transfer.vectorType().dim(dim);
    }
}
