package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.DeallocOp;
import dev.sluice.dialect.memref.StoreOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;

/** {@code memref.alloc} and {@code memref.alloca}. */
final class Allocations {
    private Allocations() {}

    static void verify(AllocationOp op) {
        MemRefType type = op.memrefType();
        TypeChecks.requireSizes(op, type, op.dynamicSizes());
        TypeChecks.requireAlignment(op, op.alignmentAttr());
        int symbols = ViewTypes.layoutSymbolCount(type);
        if (op.symbolOperands().size() != symbols) {
            throw op.error("needs " + symbols + " symbols for the layout of " + type + ", but has "
                    + op.symbolOperands().size());
        }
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
