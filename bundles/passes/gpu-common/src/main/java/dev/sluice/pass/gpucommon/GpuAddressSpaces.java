package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.AddressSpaceAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.pass.llvmcommon.AddressSpaces;

/** The numbers that LLVM's GPU targets give to the memory spaces of the gpu dialect. */
public class GpuAddressSpaces implements AddressSpaces {
    /** For a target whose stack is in address space 0. */
    public static final GpuAddressSpaces DEFAULT = new GpuAddressSpaces();

    private static final int GLOBAL = 1;
    private static final int WORKGROUP = 3;

    protected GpuAddressSpaces() {}

    @Override
    public final int workgroup() {
        return WORKGROUP;
    }

    @Override
    public int numberOf(Attribute memorySpace) {
        if (!AddressSpaceAttr.is(memorySpace)) {
            return NONE;
        }
        return switch (AddressSpaceAttr.cast(memorySpace).value()) {
            case GLOBAL -> GLOBAL;
            case WORKGROUP -> WORKGROUP;
            case PRIVATE -> stack();
        };
    }
}
