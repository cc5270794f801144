package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.Launches;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.UnitAttr;

/** The rules for the attributes named {@code gpu.*} that other dialects' operations carry. */
final class Annotations {
    private Annotations() {}

    static void verify(Operation op, NamedAttribute attribute) {
        if (attribute.name().equals(Launches.CONTAINER) && attribute.value() instanceof UnitAttr) {
            if (!op.is("builtin.module")) {
                throw op.error("has the attribute '" + Launches.CONTAINER + "', which is only for a builtin.module");
            }
            LaunchChecks.verifyContainer(op);
        }
        for (Kernels.Extent extent : Kernels.Extent.values()) {
            if (attribute.name().equals(extent.discardableName()) && !isThreeSizes(attribute.value())) {
                throw op.error("needs three sizes in '" + attribute.name() + "', such as array<i32: 64, 1, 1>");
            }
        }
    }

    private static boolean isThreeSizes(Attribute value) {
        return value instanceof DenseArrayAttr sizes
                && sizes.size() == 3
                && sizes.elementType().isInteger(32);
    }
}
