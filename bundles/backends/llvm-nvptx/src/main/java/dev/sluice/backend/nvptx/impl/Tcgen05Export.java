package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.nvvm.CtaGroupKind;
import dev.sluice.dialect.nvvm.MemorySpace;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.dialect.nvvm.Tcgen05AllocOp;
import dev.sluice.dialect.nvvm.Tcgen05CommitOp;
import dev.sluice.dialect.nvvm.Tcgen05CpMulticast;
import dev.sluice.dialect.nvvm.Tcgen05CpOp;
import dev.sluice.dialect.nvvm.Tcgen05CpSrcFormat;
import dev.sluice.dialect.nvvm.Tcgen05DeallocOp;
import dev.sluice.dialect.nvvm.Tcgen05FenceOp;
import dev.sluice.dialect.nvvm.Tcgen05LdOp;
import dev.sluice.dialect.nvvm.Tcgen05LdStShape;
import dev.sluice.dialect.nvvm.Tcgen05MmaSmemDescOp;
import dev.sluice.dialect.nvvm.Tcgen05RelinquishAllocPermitOp;
import dev.sluice.dialect.nvvm.Tcgen05ShiftOp;
import dev.sluice.dialect.nvvm.Tcgen05StOp;
import dev.sluice.dialect.nvvm.Tcgen05WaitKind;
import dev.sluice.dialect.nvvm.Tcgen05WaitOp;
import dev.sluice.dialect.nvvm.TensorMemoryAccess;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import org.jspecify.annotations.Nullable;

/** The operations that manage, fill and read tensor memory. */
final class Tcgen05Export {
    /** Bits 46 to 48 of a matrix descriptor always hold 1. */
    private static final long DESCRIPTOR_VERSION = 1L << 46;

    private Tcgen05Export() {}

    /** False if the operation is none of these. */
    static boolean export(Operation op, Instructions out) {
        if (op.is(NvvmOps.TCGEN05_MMA_SMEM_DESC)) {
            descriptor(Tcgen05MmaSmemDescOp.cast(op), out);
            return true;
        }
        Intrinsic intrinsic =
                switch (op.name()) {
                    case NvvmOps.TCGEN05_ALLOC -> {
                        Tcgen05AllocOp alloc = Tcgen05AllocOp.cast(op);
                        yield onShared(new Intrinsic(op, out, "tcgen05.alloc"), alloc.addr())
                                .part(group(alloc.group()))
                                .pass(alloc.nCols());
                    }
                    case NvvmOps.TCGEN05_COMMIT -> {
                        Tcgen05CommitOp commit = Tcgen05CommitOp.cast(op);
                        Intrinsic stem =
                                new Intrinsic(op, out, "tcgen05.commit").partIf(commit.multicastMask() != null, "mc");
                        yield onShared(stem, commit.addr())
                                .part(group(commit.group()))
                                .pass(commit.multicastMask());
                    }
                    case NvvmOps.TCGEN05_DEALLOC ->
                        new Intrinsic(op, out, "tcgen05.dealloc")
                                .part(group(Tcgen05DeallocOp.cast(op).group()))
                                .passOperands();
                    case NvvmOps.TCGEN05_RELINQUISH_ALLOC_PERMIT ->
                        new Intrinsic(op, out, "tcgen05.relinq.alloc.permit")
                                .part(group(
                                        Tcgen05RelinquishAllocPermitOp.cast(op).group()));
                    case NvvmOps.TCGEN05_SHIFT ->
                        new Intrinsic(op, out, "tcgen05.shift.down")
                                .part(group(Tcgen05ShiftOp.cast(op).group()))
                                .passOperands();
                    case NvvmOps.TCGEN05_FENCE ->
                        new Intrinsic(op, out, "tcgen05.fence")
                                .part(Tcgen05FenceOp.cast(op).kind().keyword())
                                .part("thread.sync");
                    case NvvmOps.TCGEN05_WAIT ->
                        new Intrinsic(op, out, "tcgen05.wait")
                                .part(Tcgen05WaitOp.cast(op).kind() == Tcgen05WaitKind.LOAD ? "ld" : "st");
                    case NvvmOps.TCGEN05_CP -> copy(Tcgen05CpOp.cast(op), out);
                    case NvvmOps.TCGEN05_LD -> {
                        Tcgen05LdOp load = Tcgen05LdOp.cast(op);
                        yield access(
                                        new Intrinsic(op, out, "tcgen05.ld").pass(load.tmemAddr()),
                                        load.shape(),
                                        load.res(),
                                        load.offset())
                                .passFlag(load.pack());
                    }
                    case NvvmOps.TCGEN05_ST -> {
                        Tcgen05StOp store = Tcgen05StOp.cast(op);
                        yield access(
                                        new Intrinsic(op, out, "tcgen05.st").pass(store.tmemAddr()),
                                        store.shape(),
                                        store.val(),
                                        store.offset())
                                .pass(store.val())
                                .passFlag(store.unpack());
                    }
                    default -> null;
                };
        return Intrinsic.callIfAny(intrinsic);
    }

    static int blocksIn(CtaGroupKind group) {
        return group == CtaGroupKind.CTA_1 ? 1 : 2;
    }

    /** The part of a name that stands for the group. */
    static String group(CtaGroupKind group) {
        return "cg" + blocksIn(group);
    }

    /** LLVM has one intrinsic for a pointer to shared memory, and one for a generic pointer. */
    private static Intrinsic onShared(Intrinsic stem, Value address) {
        return Pointers.isShared(address)
                ? stem.part("shared").pass(address)
                : stem.passInSpace(address, MemorySpace.GENERIC.value());
    }

    private static Intrinsic copy(Tcgen05CpOp op, Instructions out) {
        String warps = op.multicast() == Tcgen05CpMulticast.NONE
                ? ""
                : "_" + op.multicast().keyword();
        Intrinsic copy = new Intrinsic(op.operation(), out, "tcgen05.cp")
                .part(sizes(op.shape().keyword()) + warps);
        Tcgen05CpSrcFormat format = op.srcFormat();
        if (format != null) {
            copy.part(format.keyword());
        }
        return copy.part(group(op.group())).passOperands();
    }

    private static Intrinsic access(Intrinsic stem, Tcgen05LdStShape shape, Value registers, @Nullable Value offset) {
        return stem.part(sizes(shape.keyword()))
                .part("x" + TensorMemoryAccess.repeats(shape, registers.type()))
                .passConstant(offset, "offset", Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private static String sizes(String shape) {
        return shape.substring("shape_".length());
    }

    private static void descriptor(Tcgen05MmaSmemDescOp op, Instructions out) {
        Operand bits = new Operand("i64", "0");
        bits = out.compute("i64", withField(bits, op.startAddr(), 0, 14, out));
        bits = out.compute("i64", withField(bits, op.leadingDimOffset(), 16, 14, out));
        bits = out.compute("i64", withField(bits, op.strideDimOffset(), 32, 14, out));
        bits = out.compute("i64", "or " + bits + ", " + DESCRIPTOR_VERSION);
        bits = out.compute("i64", withField(bits, op.baseOffset(), 49, 3, out));
        bits = out.compute("i64", withField(bits, op.leadingDimMode(), 52, 1, out));
        out.define(op.res(), withField(bits, op.swizzleMode(), 61, 3, out));
    }

    /** The instruction that adds the low bits of a field to a descriptor. */
    private static String withField(Operand bits, Value field, int start, int width, Instructions out) {
        Operand word = out.operand(field);
        if (!field.type().isInteger(32)) {
            word = out.compute("i32", "zext " + word + " to i32");
        }
        Operand low = out.compute("i32", "and " + word + ", " + ((1 << width) - 1));
        Operand wide = out.compute("i64", "zext " + low + " to i64");
        return "or " + bits + ", "
                + out.compute("i64", "shl " + wide + ", " + start).value();
    }
}
