package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.MemorySpaces;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.pass.llvmcommon.AddressSpaces;

/** LLVM's numbers for memory spaces, for when no lowering of the gpu dialect is there to give them. */
final class AmdAddressSpaces implements AddressSpaces {
    static final AmdAddressSpaces INSTANCE = new AmdAddressSpaces();

    @Override
    public int numberOf(Attribute memorySpace) {
        return MemorySpaces.numberOf(memorySpace);
    }
}
