package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.ir.type.Type;

/** PTX's state spaces. */
enum Space {
    GENERIC(""),
    GLOBAL(".global"),
    SHARED(".shared"),
    CONSTANT(".const"),
    LOCAL(".local"),
    PARAMETER(".param");

    final String suffix;

    Space(String suffix) {
        this.suffix = suffix;
    }

    /** By the number that LLVM's NVPTX target gives it. */
    static Space of(int addressSpace) {
        return switch (addressSpace) {
            case 0 -> GENERIC;
            case 1 -> GLOBAL;
            case 3 -> SHARED;
            case 4 -> CONSTANT;
            case 5 -> LOCAL;
            default -> throw new UnsupportedException("address space " + addressSpace);
        };
    }

    static Space of(Type pointer) {
        return of(LlvmTypes.addressSpace(pointer));
    }
}
