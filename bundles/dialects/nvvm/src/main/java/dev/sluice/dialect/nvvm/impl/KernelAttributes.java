package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.function.Functions;

/** The rules for the dialect's attributes on functions and their parameters. */
final class KernelAttributes {
    private static final String KERNEL = "nvvm.kernel";
    private static final String GRID_CONSTANT = "nvvm.grid_constant";

    private KernelAttributes() {}

    static void verify(Operation op, NamedAttribute attribute) {
        String name = attribute.name();
        switch (name) {
            case KERNEL -> {
                if (!LlvmFuncOp.is(op)) {
                    throw op.error("cannot have '" + KERNEL + "', which is for an llvm.func");
                }
            }
            case "nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim" -> {
                if (!(attribute.value() instanceof DenseArrayAttr sizes)
                        || !sizes.elementType().isInteger(32)
                        || sizes.size() < 1
                        || sizes.size() > 3) {
                    throw op.error("needs an array<i32> of 1 to 3 sizes for '" + name + "'");
                }
            }
            case "nvvm.minctasm", "nvvm.maxnreg", "nvvm.cluster_max_blocks" -> {
                if (!(attribute.value() instanceof IntegerAttr)) {
                    throw op.error("needs an integer for '" + name + "'");
                }
            }
            case "nvvm.blocksareclusters" -> {
                if (op.attribute("nvvm.reqntid") == null || op.attribute("nvvm.cluster_dim") == null) {
                    throw op.error("needs 'nvvm.reqntid' and 'nvvm.cluster_dim' to go with '" + name + "'");
                }
            }
            default -> {}
        }
    }

    static void verifyOnArgument(Operation function, int index, NamedAttribute attribute) {
        if (!attribute.name().equals(GRID_CONSTANT)) {
            return;
        }
        if (!(attribute.value() instanceof UnitAttr)) {
            throw function.error("needs '" + GRID_CONSTANT + "' to be written without a value");
        }
        if (function.attribute(KERNEL) == null && function.attribute("gpu.kernel") == null) {
            throw function.error("can have '" + GRID_CONSTANT + "' only if it is a kernel");
        }
        if (Functions.argumentAttributes(function, index).get("llvm.byval") == null) {
            throw function.error("needs 'llvm.byval' on argument " + index + ", which has '" + GRID_CONSTANT + "'");
        }
    }
}
