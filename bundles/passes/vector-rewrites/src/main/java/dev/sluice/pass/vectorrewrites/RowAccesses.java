package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.LoadOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.Memory;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.StoreOp;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.VectorType;

/** Splits accesses into rows, or into elements where a row does not lie in memory as it does in a vector. */
final class RowAccesses {
    private RowAccesses() {}

    static boolean load(LoadOp op, Rewriter rewriter) {
        VectorType type = op.resultType();
        if (isDirect(op.baseType(), type)) {
            return false;
        }
        Place start = new Place(rewriter, op.operation(), op.base(), op.indices());
        Value result;
        if (start.type.element() == type) {
            result = start.loadElement();
        } else if (start.holdsRows()) {
            result = Rows.build(rewriter, type, row -> start.atRow(type, row).loadRow(Rows.rowType(type)));
        } else {
            result = Rows.buildElements(rewriter, type, i -> start.plus(Shapes.unflatten(type.shape(), i))
                    .loadElement());
        }
        rewriter.replace(op.operation(), result);
        return true;
    }

    static boolean store(StoreOp op, Rewriter rewriter) {
        VectorType type = op.valueToStoreType();
        if (isDirect(op.baseType(), type)) {
            return false;
        }
        Place start = new Place(rewriter, op.operation(), op.base(), op.indices());
        Rows value = new Rows(rewriter, op.valueToStore());
        if (start.type.element() == type) {
            start.storeElement(op.valueToStore());
        } else if (start.holdsRows()) {
            for (int row = 0; row < value.rowCount(); row++) {
                start.atRow(type, row).storeRow(value.row(row));
            }
        } else {
            for (int i = 0; i < value.size(); i++) {
                start.plus(Shapes.unflatten(type.shape(), i)).storeElement(value.element(i));
            }
        }
        rewriter.erase(op.operation());
        return true;
    }

    private static boolean isDirect(MemRefType base, VectorType type) {
        return type.rank() < 2 && Memory.movesAsOne(base, type);
    }

    static boolean maskedRead(MaskedReadOp op, Rewriter rewriter) {
        VectorType type = (VectorType) op.result().type();
        Place start = new Place(rewriter, op.operation(), op.base(), op.indices());
        if (type.rank() == 1 && start.holdsRows()) {
            return false;
        }
        if (!start.holdsRows() || op.operation().is(VectorOps.EXPANDLOAD)) {
            return ScalarAccesses.maskedRead(op, rewriter);
        }
        Rows mask = new Rows(rewriter, op.mask());
        Rows passThru = new Rows(rewriter, op.passThru());
        rewriter.replace(op.operation(), Rows.build(rewriter, type, row -> start.atRow(type, row)
                .loadRow(mask.row(row), passThru.row(row))));
        return true;
    }

    static boolean maskedWrite(MaskedWriteOp op, Rewriter rewriter) {
        VectorType type = (VectorType) op.valueToStore().type();
        Place start = new Place(rewriter, op.operation(), op.base(), op.indices());
        if (type.rank() == 1 && start.holdsRows()) {
            return false;
        }
        if (!start.holdsRows() || op.operation().is(VectorOps.COMPRESSSTORE)) {
            return ScalarAccesses.maskedWrite(op, rewriter);
        }
        Rows mask = new Rows(rewriter, op.mask());
        Rows value = new Rows(rewriter, op.valueToStore());
        for (int row = 0; row < value.rowCount(); row++) {
            start.atRow(type, row).storeRow(mask.row(row), value.row(row));
        }
        rewriter.erase(op.operation());
        return true;
    }

    static boolean gather(GatherOp op, Rewriter rewriter) {
        VectorType type = (VectorType) op.result().type();
        if (!new Place(rewriter, op.operation(), op.base(), op.offsets()).holdsRows()) {
            return ScalarAccesses.gather(op, rewriter);
        }
        if (type.rank() == 1) {
            return false;
        }
        Rows indices = new Rows(rewriter, op.indices());
        Rows mask = new Rows(rewriter, op.mask());
        Rows passThru = new Rows(rewriter, op.passThru());
        rewriter.replace(op.operation(), Rows.build(rewriter, type, row -> new VectorBuilder(rewriter)
                .gather(op.base(), op.offsets(), indices.row(row), mask.row(row), passThru.row(row), op.alignment())));
        return true;
    }

    static boolean scatter(ScatterOp op, Rewriter rewriter) {
        if (!new Place(rewriter, op.operation(), op.base(), op.offsets()).holdsRows()) {
            return ScalarAccesses.scatter(op, rewriter);
        }
        if (Shapes.rank(op.valueToStore().type()) == 1) {
            return false;
        }
        Rows indices = new Rows(rewriter, op.indices());
        Rows mask = new Rows(rewriter, op.mask());
        Rows value = new Rows(rewriter, op.valueToStore());
        for (int row = 0; row < value.rowCount(); row++) {
            new VectorBuilder(rewriter)
                    .scatter(
                            null,
                            op.base(),
                            op.offsets(),
                            indices.row(row),
                            mask.row(row),
                            value.row(row),
                            op.alignment());
        }
        rewriter.erase(op.operation());
        return true;
    }
}
