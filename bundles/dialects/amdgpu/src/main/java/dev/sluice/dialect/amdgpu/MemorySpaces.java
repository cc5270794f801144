package dev.sluice.dialect.amdgpu;

import dev.sluice.dialect.gpu.AddressSpaceAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import org.jspecify.annotations.Nullable;

/** Tells which of an AMD chip's memories a memref is in, whether its space is written as a name or as a number. */
public final class MemorySpaces {
    public static final int GLOBAL = 1;
    public static final int WORKGROUP = 3;
    public static final int PRIVATE = 5;
    public static final int FAT_RAW_BUFFER = 7;
    public static final int BUFFER_RESOURCE = 8;
    public static final int FAT_STRUCTURED_BUFFER = 9;

    private MemorySpaces() {}

    /** LLVM's number for a memory space, or -1 if AMD's chips have no such space. */
    public static int numberOf(@Nullable Attribute space) {
        if (space == null) {
            return 0;
        }
        if (AddressSpaceAttr.is(space)) {
            return switch (AddressSpaceAttr.cast(space).value()) {
                case GLOBAL -> GLOBAL;
                case WORKGROUP -> WORKGROUP;
                case PRIVATE -> PRIVATE;
            };
        }
        if (BufferSpaceAttr.is(space)) {
            return switch (BufferSpaceAttr.cast(space).value()) {
                case FAT_RAW_BUFFER -> FAT_RAW_BUFFER;
                case BUFFER_RSRC -> BUFFER_RESOURCE;
                case FAT_STRUCTURED_BUFFER -> FAT_STRUCTURED_BUFFER;
            };
        }
        return space instanceof IntegerAttr number && number.value() == (int) number.value()
                ? (int) number.value()
                : -1;
    }

    /** A memref with no memory space counts as global. */
    public static boolean isGlobal(MemRefType type) {
        int space = numberOf(type.memorySpace());
        return space == 0 || space == GLOBAL;
    }

    public static boolean isWorkgroup(MemRefType type) {
        return numberOf(type.memorySpace()) == WORKGROUP;
    }

    public static boolean isFatRawBuffer(MemRefType type) {
        return numberOf(type.memorySpace()) == FAT_RAW_BUFFER;
    }
}
