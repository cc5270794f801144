package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.nvgpu.SharedMemory;
import dev.sluice.dialect.nvgpu.TensorMapDescriptorType;
import dev.sluice.dialect.nvgpu.WarpgroupGenerateDescriptorOp;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;

/**
 * The 64 bits that describe a matrix in shared memory to {@code wgmma}. The matrix is a sequence of tiles whose rows
 * are 128 swizzled bytes. The low bits hold its address, so adding to a descriptor moves it.
 */
final class MatrixDescriptors {
    static final int ROW_BYTES = 128;

    /** Addresses and distances count units of 16 bytes. */
    private static final int UNIT_SHIFT = 4;

    private static final int ADDRESS_BITS = 14;
    private static final int TILE_DISTANCE_BIT = 16;
    private static final int GROUP_DISTANCE_BIT = 32;
    private static final int PHASE_BIT = 49;
    private static final int SWIZZLE_BIT = 62;
    private static final int SWIZZLE_128B = 1;

    /** The swizzle repeats after a group of this many rows. */
    private static final int GROUP_ROWS = 8;

    private MatrixDescriptors() {}

    static boolean generate(WarpgroupGenerateDescriptorOp op, Conversion conversion) {
        MemRefType tile = TensorMapDescriptorType.cast(op.tensorMap().type()).tensor();
        if (tile.rank() == 0) {
            return conversion.decline("its tensor map's tile has no rows");
        }
        if (!SharedMemory.holds(op.tensorType()) && !conversion.settings().get(DeviceSettings.AS_UPSTREAM)) {
            return conversion.decline("the matrix must be in shared memory");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value start = llvm.ptrtoint(
                conversion.types().i64(),
                MemRefDescriptor.of(conversion, op.tensor()).firstElement());
        Value address = llvm.lshr(
                llvm.shl(start, Integers.i64(conversion, Long.SIZE - ADDRESS_BITS - UNIT_SHIFT)),
                Integers.i64(conversion, Long.SIZE - ADDRESS_BITS));
        Value bits = Integers.i64(conversion, 0);
        bits = with(conversion, bits, SWIZZLE_BIT, SWIZZLE_128B);
        bits = with(conversion, bits, PHASE_BIT, 0);
        bits = with(conversion, bits, GROUP_DISTANCE_BIT, (GROUP_ROWS * ROW_BYTES) >> UNIT_SHIFT);
        bits = with(conversion, bits, TILE_DISTANCE_BIT, (tile.dim(0) * ROW_BYTES) >> UNIT_SHIFT);
        conversion.replace(op.operation(), with(conversion, bits, 0, address));
        return true;
    }

    private static Value with(Builder builder, Value bits, int firstBit, long field) {
        return with(builder, bits, firstBit, Integers.i64(builder, field));
    }

    private static Value with(Builder builder, Value bits, int firstBit, Value field) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        return llvm.or(bits, llvm.shl(field, Integers.i64(builder, firstBit)));
    }

    /** The descriptor of what lies some bytes further on. */
    static Value advance(Builder builder, Value descriptor, long bytes) {
        return bytes == 0
                ? descriptor
                : new LlvmBuilder(builder).add(descriptor, Integers.smallI64(builder, bytes >> UNIT_SHIFT));
    }
}
