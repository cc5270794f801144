package dev.sluice.dialect.nvgpu;

import dev.sluice.dialect.gpu.AddressSpace;
import dev.sluice.dialect.gpu.AddressSpaceAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Recognises the memory that the threads of a block share, which has both a number and a name. */
public final class SharedMemory {
    public static final int ADDRESS_SPACE = 3;

    private SharedMemory() {}

    public static boolean is(@Nullable Attribute memorySpace) {
        if (memorySpace instanceof IntegerAttr number) {
            return number.value() == ADDRESS_SPACE;
        }
        return memorySpace != null
                && AddressSpaceAttr.is(memorySpace)
                && AddressSpaceAttr.cast(memorySpace).value() == AddressSpace.WORKGROUP;
    }

    /** Whether the type is that of a ranked memref in shared memory. */
    public static boolean holds(Type type) {
        return type instanceof MemRefType memref && is(memref.memorySpace());
    }
}
