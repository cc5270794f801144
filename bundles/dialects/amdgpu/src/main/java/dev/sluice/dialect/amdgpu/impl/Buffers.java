package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.AmdgpuOps;
import dev.sluice.dialect.amdgpu.BufferSpace;
import dev.sluice.dialect.amdgpu.BufferSpaceAttr;
import dev.sluice.dialect.amdgpu.FatRawBufferCastOp;
import dev.sluice.dialect.amdgpu.GatherToLdsOp;
import dev.sluice.dialect.amdgpu.MemorySpaces;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.RawBufferAtomicCmpswapOp;
import dev.sluice.dialect.amdgpu.RawBufferLoadOp;
import dev.sluice.dialect.amdgpu.RawBufferWriteOp;
import dev.sluice.dialect.amdgpu.TransposeLoadOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** Verifies the accesses to memory. */
final class Buffers {
    private Buffers() {}

    static void inferCast(OpDraft draft) {
        if (!(draft.operandAt(0).type() instanceof MemRefType source)) {
            throw draft.error(
                    "needs a ranked memref, but has " + draft.operandAt(0).type());
        }
        MemRefType result = source.withMemorySpace(BufferSpaceAttr.of(draft.context(), BufferSpace.FAT_RAW_BUFFER));
        if (draft.slot(FatRawBufferCastOp.RESET_OFFSET_SLOT) != null && !source.hasIdentityLayout()) {
            if (!(source.layout() instanceof StridedLayoutAttr layout)) {
                throw draft.error("can reset the offset only of a strided layout, but has " + source);
            }
            StridedLayoutAttr reset = StridedLayoutAttr.of(draft.context(), 0, layout.strides());
            boolean isRowMajor = (source.hasStaticShape() || source.rank() == 1)
                    && reset == StridedLayoutAttr.rowMajor(draft.context(), source.shape());
            result = result.withLayout(isRowMajor ? null : reset);
        }
        draft.result(result);
    }

    static void verifyLoad(RawBufferLoadOp load) {
        requireElements(load.operation(), load.value().type(), load.memrefType());
        verifyPosition(load.operation(), load.memrefType(), load.indices());
    }

    static void verifySwap(RawBufferAtomicCmpswapOp swap) {
        requireElements(swap.operation(), swap.value().type(), swap.memrefType());
        verifyPosition(swap.operation(), swap.memrefType(), swap.indices());
    }

    static void verifyWrite(RawBufferWriteOp write) {
        Type type = write.value().type();
        FloatFormat format = Numbers.format(type);
        boolean isHalfPair = type instanceof VectorType pair
                && pair.elementCount() == 2
                && (format == FloatFormat.F16 || format == FloatFormat.BF16);
        switch (write.variant()) {
            case RAW_BUFFER_STORE -> {}
            case RAW_BUFFER_ATOMIC_FADD ->
                require(
                        write,
                        isHalfPair || (type instanceof FloatType && format == FloatFormat.F32),
                        "f32, or a pair of f16 or bf16");
            case RAW_BUFFER_ATOMIC_FMAX ->
                require(
                        write,
                        type instanceof FloatType && (format == FloatFormat.F32 || format == FloatFormat.F64),
                        "f32 or f64");
            case RAW_BUFFER_ATOMIC_SMAX, RAW_BUFFER_ATOMIC_UMIN ->
                require(write, type == IntegerType.of(write.context(), Integer.SIZE), "i32");
        }
        if (!write.operation().is(AmdgpuOps.RAW_BUFFER_ATOMIC_SMAX)
                && !write.operation().is(AmdgpuOps.RAW_BUFFER_ATOMIC_UMIN)) {
            requireElements(write.operation(), type, write.memrefType());
        }
        verifyPosition(write.operation(), write.memrefType(), write.indices());
    }

    private static void require(RawBufferWriteOp write, boolean holds, String allowed) {
        if (!holds) {
            throw write.error(
                    "works on " + allowed + ", but has " + write.value().type());
        }
    }

    private static void requireElements(Operation op, Type value, MemRefType memref) {
        if (value.elementOrSelf() != memref.element()) {
            throw op.error("needs a value with the elements of " + memref + ", but has " + value);
        }
    }

    private static void verifyPosition(Operation op, MemRefType memref, List<Value> indices) {
        if (!MemorySpaces.isGlobal(memref)) {
            throw op.error("needs a buffer in global memory, but has " + memref);
        }
        requireIndices(op, memref, indices);
    }

    private static void requireIndices(Operation op, MemRefType memref, List<Value> indices) {
        if (indices.size() != memref.rank()) {
            throw op.error("needs " + memref.rank() + " indices for " + memref + ", but has " + indices.size());
        }
    }

    static void verifyGather(GatherToLdsOp gather) {
        MemRefType source = gather.srcType();
        MemRefType target = gather.dstType();
        if (!hasContiguousRows(target)) {
            throw gather.error("needs a destination whose last dimension is contiguous, but has " + target);
        }
        if (source.element() != target.element()) {
            throw gather.error("cannot copy " + source.element() + " elements to " + target);
        }
        long bits = Numbers.bits(gather.transferType());
        if (bits != 8 && bits != 16 && bits != 32 && bits != 96 && bits != 128) {
            throw gather.error(
                    "transfers 8, 16, 32, 96 or 128 bits, which " + gather.transferType() + " does not have");
        }
        if (!MemorySpaces.isGlobal(source) && !MemorySpaces.isFatRawBuffer(source)) {
            throw gather.error("needs a source in global memory or a fat raw buffer, but has " + source);
        }
        if (!MemorySpaces.isWorkgroup(target)) {
            throw gather.error("needs a destination in workgroup memory, but has " + target);
        }
    }

    static boolean hasContiguousRows(MemRefType type) {
        int last = type.rank() - 1;
        StridedLayoutAttr layout = type.stridedLayout();
        return last < 0 || (layout != null && (layout.stride(last) == 1 || type.dim(last) == 1));
    }

    static void verifyTransposeLoad(TransposeLoadOp load) {
        if (!MemorySpaces.isWorkgroup(load.srcType())) {
            throw load.error("needs a source in workgroup memory, but has " + load.srcType());
        }
        Type result = load.result().type();
        int length =
                switch ((int) Numbers.bits(result.elementOrSelf())) {
                    case 4, 6 -> 16;
                    case 8 -> 8;
                    case 16 -> 4;
                    default -> throw load.error("loads elements of 4, 6, 8 or 16 bits, but has " + result);
                };
        if (Numbers.count(result) != length) {
            throw load.error(
                    "loads " + length + " elements of " + result.elementOrSelf() + " at once, but has " + result);
        }
    }
}
