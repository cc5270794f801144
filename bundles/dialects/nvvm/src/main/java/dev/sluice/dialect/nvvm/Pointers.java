package dev.sluice.dialect.nvvm;

import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Value;

/** Tells which of NVIDIA's address spaces an {@code !llvm.ptr} value points into. */
public final class Pointers {
    private Pointers() {}

    public static boolean isGeneric(Value pointer) {
        return spaceOf(pointer) == MemorySpace.GENERIC.value();
    }

    public static boolean isGlobal(Value pointer) {
        return spaceOf(pointer) == MemorySpace.GLOBAL.value();
    }

    /** The shared memory of the thread's own block. */
    public static boolean isShared(Value pointer) {
        return spaceOf(pointer) == MemorySpace.SHARED.value();
    }

    public static boolean isConstant(Value pointer) {
        return spaceOf(pointer) == MemorySpace.CONSTANT.value();
    }

    /** The shared memory of any block in the cluster. */
    public static boolean isClusterShared(Value pointer) {
        return spaceOf(pointer) == MemorySpace.SHARED_CLUSTER.value();
    }

    private static int spaceOf(Value pointer) {
        return PointerType.cast(pointer.type()).addressSpace();
    }
}
