package dev.sluice.dialect.nvgpu.impl;

import dev.sluice.dialect.nvgpu.DeviceAsyncCopyOp;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;

/** Verifies {@code nvgpu.device_async_copy}. */
final class CopyChecks {
    private CopyChecks() {}

    static void verify(DeviceAsyncCopyOp op) {
        verifySide(op, "source", op.srcType(), op.srcIndices().size());
        verifySide(op, "destination", op.dstType(), op.dstIndices().size());
        Type element = op.dstType().element();
        if (op.srcType().element() != element) {
            throw op.error("cannot copy elements of " + op.srcType().element() + " to a memref of " + element);
        }
        long bits = op.dstElements() * Elements.width(op.operation(), element);
        if (bits != 32 && bits != 64 && bits != 128) {
            throw op.error("must copy 4, 8 or 16 bytes, but " + op.dstElements() + " elements of " + element + " are "
                    + bits + " bits");
        }
        if (op.bypassL1() && bits != 128) {
            throw op.error("can bypass the L1 cache only when it copies 16 bytes, not " + bits / Byte.SIZE);
        }
    }

    private static void verifySide(DeviceAsyncCopyOp op, String side, MemRefType type, int indices) {
        if (indices != type.rank()) {
            throw op.error("needs " + type.rank() + " indices for its " + side + ", but has " + indices);
        }
        StridedLayoutAttr layout = type.stridedLayout();
        if (layout == null || (type.rank() > 0 && layout.stride(type.rank() - 1) != 1)) {
            throw op.error("needs a stride of 1 in the last dimension of its " + side + ", " + type);
        }
    }
}
