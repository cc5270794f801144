package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.NamedAttribute;

/** Checks the attributes of this dialect that other operations carry. */
final class KernelAttributes {
    private KernelAttributes() {}

    static void verify(Operation op, NamedAttribute attribute) {
        if (attribute.name().equals("rocdl.kernel") && !op.is(LlvmOps.FUNC)) {
            throw op.error("cannot have 'rocdl.kernel', which is only for llvm.func");
        }
    }
}
