package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuAllocOp;
import dev.sluice.dialect.gpu.MemcpyOp;
import dev.sluice.dialect.gpu.MemsetOp;
import dev.sluice.dialect.memref.MemRefCastOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.MemRefType;
import org.jspecify.annotations.Nullable;

/** The rules and folds for allocating, copying and filling device memory. */
final class HostMemory {
    private HostMemory() {}

    static void verifyAlloc(GpuAllocOp alloc) {
        MemRefType type = alloc.memrefType();
        if (alloc.dynamicSizes().size() != type.dynamicDimCount()) {
            throw alloc.error("needs " + type.dynamicDimCount() + " sizes for " + type + ", but has "
                    + alloc.dynamicSizes().size());
        }
        int symbols = ViewTypes.layoutSymbolCount(type);
        if (alloc.symbolOperands().size() != symbols) {
            throw alloc.error("needs " + symbols + " symbols for the layout of " + type + ", but has "
                    + alloc.symbolOperands().size());
        }
    }

    static void verifyCopy(MemcpyOp copy) {
        MemRefType to = copy.dstType();
        MemRefType from = copy.srcType();
        boolean fits = to.element() == from.element() && to.rank() == from.rank();
        for (int dim = 0; fits && dim < to.rank(); dim++) {
            fits = to.isDynamicDim(dim) || from.isDynamicDim(dim) || to.dim(dim) == from.dim(dim);
        }
        if (!fits) {
            throw copy.error("needs buffers of one shape and element type, but copies " + from + " to " + to);
        }
    }

    static void verifyFill(MemsetOp fill) {
        if (fill.value().type().elementOrSelf() != fill.dstType().element()) {
            throw fill.error("cannot fill " + fill.dstType() + " with a value of type "
                    + fill.value().type());
        }
    }

    static @Nullable Foldable absorbCasts(OpView view) {
        Operation op = view.operation();
        Foldable outcome = null;
        for (int i = 0; i < op.operandCount(); i++) {
            MemRefCastOp cast = MemRefCastOp.match(op.operand(i));
            if (cast != null && cast.source().type() instanceof MemRefType) {
                op.setOperand(i, cast.source());
                outcome = Foldable.IN_PLACE;
            }
        }
        return outcome;
    }
}
