package dev.sluice.pass.llvmcommon;

import dev.sluice.ir.attribute.Attribute;

/** A target's address spaces. Its lowering gives one constant instance as {@link LlvmSettings#ADDRESS_SPACES}. */
public interface AddressSpaces {
    /** Stands for an address space that the target does not have. */
    int NONE = -1;

    /** For no target in particular, where only memory spaces that are numbers have a meaning. */
    AddressSpaces NUMBERS_ONLY = new AddressSpaces() {};

    /** The number of a memory space that is not itself a number, or {@link #NONE}. */
    default int numberOf(Attribute memorySpace) {
        return NONE;
    }

    /** Where {@code llvm.alloca} must allocate. */
    default int stack() {
        return 0;
    }

    /** The memory that the threads of a workgroup share, or {@link #NONE}. */
    default int workgroup() {
        return NONE;
    }

    /** Whether code can call {@code malloc} and {@code free}. */
    default boolean hasHeap() {
        return true;
    }
}
