package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.DeallocOp;
import dev.sluice.dialect.memref.StoreOp;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;

/** {@code memref.alloc} and {@code memref.alloca}. */
final class Allocations {
    private Allocations() {}

    static void verify(AllocationOp op) {
        MemRefType type = op.memrefType();
        TypeChecks.requireSizes(op, type, op.dynamicSizes());
        TypeChecks.requireAlignment(op, op.alignmentAttr());
        int symbols = symbolCount(type);
        if (op.symbolOperands().size() != symbols) {
            throw op.error("needs " + symbols + " symbols for the layout of " + type + ", but has "
                    + op.symbolOperands().size());
        }
    }

    private static int symbolCount(MemRefType type) {
        if (type.layout() instanceof StridedLayoutAttr layout) {
            int count = layout.offset() == ShapedType.DYNAMIC ? 1 : 0;
            for (int dim = 0; dim < layout.rank(); dim++) {
                count += layout.stride(dim) == ShapedType.DYNAMIC ? 1 : 0;
            }
            return count;
        }
        return type.layout() instanceof AffineMapAttr map && !type.hasIdentityLayout()
                ? map.value().symbolCount()
                : 0;
    }

    static void verifyScope(AllocationOp op) {
        if (op.operation().enclosing(Trait.ALLOCATION_SCOPE) == null) {
            throw op.error("must be inside a function or another allocation scope");
        }
    }

    static boolean useConstantSizes(AllocationOp op, Rewriter rewriter) {
        return Casts.useConstantSizes(op.operation(), AllocationOp.DYNAMIC_SIZES_GROUP, rewriter);
    }

    static boolean eraseIfNeverRead(AllocationOp op, Rewriter rewriter) {
        Value buffer = op.memref();
        for (Use use = buffer.firstUse(); use != null; use = use.next()) {
            StoreOp store = StoreOp.match(use.owner());
            if (store != null ? store.value() == buffer : !DeallocOp.is(use.owner())) {
                return false;
            }
        }
        for (Use use : buffer.uses()) {
            rewriter.erase(use.owner());
        }
        rewriter.erase(op.operation());
        return true;
    }
}
