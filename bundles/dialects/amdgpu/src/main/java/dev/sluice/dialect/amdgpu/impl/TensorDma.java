package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.DmaTile;
import dev.sluice.dialect.amdgpu.DmaTile.Extent;
import dev.sluice.dialect.amdgpu.MakeDmaBaseOp;
import dev.sluice.dialect.amdgpu.MakeDmaDescriptorOp;
import dev.sluice.dialect.amdgpu.MakeGatherDmaBaseOp;
import dev.sluice.dialect.amdgpu.MakeGatherDmaDescriptorOp;
import dev.sluice.dialect.amdgpu.MemorySpaces;
import dev.sluice.dialect.amdgpu.TdmBaseType;
import dev.sluice.dialect.amdgpu.TdmGatherBaseType;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of the types and operations of tensor DMA. */
final class TensorDma {
    private static final int MAX_RANK = 5;
    private static final int MAX_GATHER_RANK = 2;
    private static final int ROW_INDEX_BITS = 256;

    private TensorDma() {}

    static void verifyBaseType(TdmBaseType type) {
        requireElement(type.elementType());
    }

    static void verifyGatherBaseType(TdmGatherBaseType type) {
        requireElement(type.elementType());
        if (!isRowIndex(type.indexType())) {
            throw new IllegalArgumentException("the index type must be i16 or i32, but is " + type.indexType());
        }
    }

    private static void requireElement(Type type) {
        if (!isElement(type)) {
            throw new IllegalArgumentException(wrongElement(type));
        }
    }

    private static boolean isElement(Type type) {
        int width = type instanceof IntegerType || type instanceof FloatType ? type.width() : 0;
        return width >= Byte.SIZE && width <= Long.SIZE && Integer.bitCount(width) == 1;
    }

    private static String wrongElement(Type type) {
        return "tensor DMA moves integers or floats of 1, 2, 4 or 8 bytes, but not " + type;
    }

    private static boolean isRowIndex(Type type) {
        return type.isInteger(Short.SIZE) || type.isInteger(Integer.SIZE);
    }

    static boolean isRowIndices(Type type) {
        return type instanceof VectorType vector
                && vector.rank() == 1
                && !vector.isScalable()
                && isRowIndex(vector.element())
                && vector.dim(0) <= ROW_INDEX_BITS / vector.element().width();
    }

    static void inferBase(OpDraft draft) {
        Type global = draft.operandAt(0).type();
        if (!(global instanceof MemRefType memref)) {
            throw draft.error("needs a ranked memref, but has " + global);
        }
        if (!isElement(memref.element())) {
            throw draft.error(wrongElement(memref.element()));
        }
        draft.result(TdmBaseType.of(memref.element()));
    }

    static void verifyBase(MakeDmaBaseOp op) {
        Type element = TdmBaseType.cast(op.base().type()).elementType();
        verifyGlobal(op.operation(), op.globalType(), op.globalIndices(), element);
        verifyLds(op.operation(), op.ldsType(), op.ldsIndices(), element);
    }

    static void verifyGatherBase(MakeGatherDmaBaseOp op) {
        Type element = TdmGatherBaseType.cast(op.base().type()).elementType();
        verifyGlobal(op.operation(), op.globalType(), op.globalIndices(), element);
        verifyLds(op.operation(), op.ldsType(), op.ldsIndices(), element);
    }

    private static void verifyGlobal(Operation op, MemRefType memref, List<Value> indices, Type element) {
        if (!MemorySpaces.isGlobal(memref)) {
            throw op.error("needs its first memref in global memory, but has " + memref);
        }
        verifyElements(op, memref, element);
        verifyIndices(op, memref, indices);
    }

    private static void verifyLds(Operation op, MemRefType memref, List<Value> indices, Type element) {
        if (!MemorySpaces.isWorkgroup(memref)) {
            throw op.error("needs its second memref in workgroup memory, but has " + memref);
        }
        verifyElements(op, memref, element);
        verifyIndices(op, memref, indices);
    }

    private static void verifyElements(Operation op, MemRefType memref, Type element) {
        if (memref.element() != element) {
            throw op.error("needs memrefs of " + element + ", as in its result, but has " + memref);
        }
    }

    private static void verifyIndices(Operation op, MemRefType memref, List<Value> indices) {
        if (indices.size() != memref.rank()) {
            throw op.error("needs " + memref.rank() + " indices for " + memref + ", but has " + indices.size());
        }
    }

    static void verifyDescriptor(MakeDmaDescriptorOp op) {
        verifyTile(DmaTile.of(op.operation()), MAX_RANK);
    }

    static void verifyGatherDescriptor(MakeGatherDmaDescriptorOp op) {
        Type index = TdmGatherBaseType.cast(op.base().type()).indexType();
        if (op.indices().type().elementOrSelf() != index) {
            throw op.error("needs indices of " + index + ", as its base says, but has "
                    + op.indices().type());
        }
        verifyTile(DmaTile.of(op.operation()), MAX_GATHER_RANK);
    }

    private static void verifyTile(DmaTile tile, int maxRank) {
        Operation op = tile.operation();
        int rank = tile.rank();
        if (rank < 1 || rank > maxRank) {
            throw op.error("needs 1 to " + maxRank + " dimensions, but has " + rank);
        }
        for (Extent extent : Extent.values()) {
            MixedIndices.verify(op, extent.description(), rank, tile.numbers(extent), tile.values(extent));
        }
        if (tile.numbers(Extent.GLOBAL_STRIDES)[rank - 1] != 1) {
            throw op.error("needs the number 1 as its innermost stride");
        }
        verifyClauses(tile);
    }

    private static void verifyClauses(DmaTile tile) {
        Operation op = tile.operation();
        if ((tile.padAmount() == null) != (tile.padInterval() == null)) {
            throw op.error("needs both an amount and an interval in order to pad");
        }
        if (tile.earlyTimeout() != null && tile.workgroupMask() == null) {
            throw op.error("needs a workgroup mask for its early timeout");
        }
        boolean iterates = tile.iterationCount() != null;
        if ((tile.globalIncrement() != null) != iterates || (tile.ldsIncrement() != null) != iterates) {
            throw op.error("needs both increments and a count in order to iterate");
        }
        Value barrier = tile.barrier();
        if (barrier != null) {
            MemRefType memref = (MemRefType) barrier.type();
            if (!MemorySpaces.isWorkgroup(memref)) {
                throw op.error("needs its barrier in workgroup memory, but has " + memref);
            }
            verifyIndices(op, memref, tile.barrierIndices());
        } else if (!tile.barrierIndices().isEmpty()) {
            throw op.error("has indices for a barrier, but no barrier");
        }
    }

    /** Moves positive constants into the attributes. */
    static @Nullable Foldable foldDescriptor(OpView op) {
        DmaTile tile = DmaTile.of(op.operation());
        boolean changed = false;
        for (Extent extent : Extent.values()) {
            List<MixedIndex> list = tile.get(extent);
            List<MixedIndex> folded = MixedIndices.folded(list, 1);
            if (!folded.equals(list)) {
                tile.set(extent, folded);
                changed = true;
            }
        }
        return changed ? Foldable.IN_PLACE : null;
    }
}
