package dev.sluice.dialect.nvgpu.impl;

import dev.sluice.dialect.nvgpu.SharedMemory;
import dev.sluice.dialect.nvgpu.TensorMapDescriptorType;
import dev.sluice.dialect.nvgpu.TensorMapInterleaveKind;
import dev.sluice.dialect.nvgpu.TensorMapSwizzleKind;
import dev.sluice.dialect.nvgpu.TmaAsyncLoadOp;
import dev.sluice.dialect.nvgpu.TmaAsyncStoreOp;
import dev.sluice.dialect.nvgpu.TmaCreateDescriptorOp;
import dev.sluice.dialect.nvgpu.WarpgroupGenerateDescriptorOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;

/** Verifies the operations that use a tensor map against the limits of the tensor memory accelerator. */
final class TensorMapChecks {
    private static final int MAX_RANK = 5;
    private static final int MAX_SIZE = 256;
    private static final int ROW_UNIT_BYTES = 16;

    private TensorMapChecks() {}

    static void verifyCreate(TmaCreateDescriptorOp op) {
        if (op.boxDimensions().size() > MAX_RANK) {
            throw op.error("takes a box of at most " + MAX_RANK + " sizes, not "
                    + op.boxDimensions().size());
        }
        verifyMap(op.operation(), TensorMapDescriptorType.cast(op.tensorMap().type()));
    }

    static void verifyGenerate(WarpgroupGenerateDescriptorOp op) {
        TensorMapDescriptorType map =
                TensorMapDescriptorType.cast(op.tensorMap().type());
        verifyMap(op.operation(), map);
        if (map.swizzle() != TensorMapSwizzleKind.SWIZZLE_128B) {
            throw op.error(
                    "needs a tensor map with swizzle_128b, not " + map.swizzle().keyword());
        }
    }

    static void verifyLoad(TmaAsyncLoadOp op) {
        verifyCopy(
                op.operation(),
                op.tensorMapDescriptor(),
                op.dstType(),
                op.coordinates().size());
    }

    static void verifyStore(TmaAsyncStoreOp op) {
        verifyCopy(
                op.operation(),
                op.tensorMapDescriptor(),
                op.srcType(),
                op.coordinates().size());
    }

    private static void verifyCopy(Operation op, Value descriptor, MemRefType buffer, int coordinates) {
        TensorMapDescriptorType map = TensorMapDescriptorType.cast(descriptor.type());
        verifyMap(op, map);
        MemRefType tile = map.tensor();
        if (buffer.element() != tile.element() || !buffer.hasShapeOf(tile)) {
            throw op.error(
                    "needs a buffer with the shape and elements of its tensor map's " + tile + ", not " + buffer);
        }
        if (tile.rank() == 0 || tile.rank() > MAX_RANK) {
            throw op.error("copies tiles of 1 to " + MAX_RANK + " dimensions, not " + tile.rank());
        }
        if (coordinates != tile.rank()) {
            throw op.error("needs " + tile.rank() + " coordinates, but has " + coordinates);
        }
        if (rowBytes(op, tile) % ROW_UNIT_BYTES != 0) {
            throw op.error("needs rows of a multiple of " + ROW_UNIT_BYTES + " bytes, but those of " + tile + " have "
                    + rowBytes(op, tile));
        }
    }

    private static void verifyMap(Operation op, TensorMapDescriptorType map) {
        MemRefType tile = map.tensor();
        if (map.interleave() != TensorMapInterleaveKind.NONE) {
            throw op.error("does not support tensor maps that interleave");
        }
        if (!SharedMemory.holds(tile)) {
            throw op.error("needs the tile of its tensor map to be in shared memory, but it is " + tile);
        }
        for (int dim = 0; dim < tile.rank(); dim++) {
            if (tile.dim(dim) < 1 || tile.dim(dim) > MAX_SIZE) {
                throw op.error("needs a tile with static sizes from 1 to " + MAX_SIZE + ", not " + tile);
            }
        }
        int swizzleBytes = ROW_UNIT_BYTES << map.swizzle().value();
        if (map.swizzle() != TensorMapSwizzleKind.NONE && tile.rank() > 1 && rowBytes(op, tile) != swizzleBytes) {
            throw op.error("needs rows of " + swizzleBytes + " bytes for "
                    + map.swizzle().keyword() + ", but those of " + tile + " have " + rowBytes(op, tile));
        }
    }

    private static long rowBytes(Operation op, MemRefType tile) {
        return tile.dim(tile.rank() - 1) * Elements.width(op, tile.element()) / Byte.SIZE;
    }
}
