package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.CmpXchgOp;
import dev.sluice.dialect.llvm.FenceOp;
import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmAtomicRmwOp;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.OpView;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** The alignments, orderings and types that memory operations allow. */
final class MemoryChecks {
    private MemoryChecks() {}

    static void alloca(LlvmAllocaOp op) {
        alignment(op, op.alignment());
    }

    static void load(LlvmLoadOp op) {
        access(op, op.res().type(), op.ordering(), AtomicOrdering.RELEASE, op.alignment(), op.syncscope());
    }

    static void store(LlvmStoreOp op) {
        access(op, op.value().type(), op.ordering(), AtomicOrdering.ACQUIRE, op.alignment(), op.syncscope());
    }

    private static void access(
            OpView op,
            Type type,
            AtomicOrdering ordering,
            AtomicOrdering meaningless,
            @Nullable Long alignment,
            @Nullable String scope) {
        alignment(op, alignment);
        if (ordering == AtomicOrdering.NOT_ATOMIC) {
            if (scope != null) {
                throw op.error("can have a 'syncscope' only if it is atomic");
            }
            return;
        }
        requireAtomic(op, type, !LlvmTypes.isAggregate(type), "a number, pointer or vector");
        if (ordering == meaningless || ordering == AtomicOrdering.ACQ_REL) {
            throw op.error("cannot have the ordering '" + ordering.keyword() + "'");
        }
        if (alignment == null) {
            throw op.error("needs an 'alignment', since it is atomic");
        }
    }

    static void atomicRmw(LlvmAtomicRmwOp op) {
        Type type = op.val().type();
        switch (op.binOp()) {
            case XCHG ->
                requireAtomic(
                        op, type, !LlvmTypes.isAggregate(type) && !(type instanceof VectorType), "a number or pointer");
            case FADD, FSUB, FMAX, FMIN, FMAXIMUM, FMINIMUM ->
                requireAtomic(
                        op,
                        type,
                        type.elementOrSelf() instanceof FloatType
                                && !(type instanceof VectorType vector && vector.isScalable()),
                        "a float or a fixed vector of floats");
            default -> requireAtomic(op, type, type instanceof IntegerType, "an integer");
        }
        requireMonotonic(op, op.ordering());
        alignment(op, op.alignment());
    }

    static void cmpXchg(CmpXchgOp op) {
        requireAtomic(op, op.val().type(), true, "an integer or pointer");
        requireMonotonic(op, op.successOrdering());
        requireMonotonic(op, op.failureOrdering());
        if (op.failureOrdering() == AtomicOrdering.RELEASE || op.failureOrdering() == AtomicOrdering.ACQ_REL) {
            throw op.error("writes nothing when it fails, so cannot have the failure ordering '"
                    + op.failureOrdering().keyword() + "'");
        }
        alignment(op, op.alignment());
    }

    static void fence(FenceOp op) {
        if (op.ordering().value() < AtomicOrdering.ACQUIRE.value()) {
            throw op.error("needs the ordering acquire, release, acq_rel or seq_cst");
        }
    }

    /** Zero is allowed, and asks for the type's own alignment. */
    static void alignment(OpView op, @Nullable Long alignment) {
        if (alignment != null && (alignment < 0 || Long.bitCount(alignment) > 1)) {
            throw op.error("needs an alignment that is a power of two, but has " + alignment);
        }
    }

    private static void requireAtomic(OpView op, Type type, boolean rightKind, String kind) {
        if (!rightKind || TypeLayout.bits(type) < 8 || Long.bitCount(TypeLayout.bits(type)) != 1) {
            throw op.error("needs " + kind + " of 8, 16, 32 or another power of two bits, but has " + type);
        }
    }

    private static void requireMonotonic(OpView op, AtomicOrdering ordering) {
        if (ordering.value() < AtomicOrdering.MONOTONIC.value()) {
            throw op.error("needs an ordering of at least 'monotonic', but has '" + ordering.keyword() + "'");
        }
    }
}
