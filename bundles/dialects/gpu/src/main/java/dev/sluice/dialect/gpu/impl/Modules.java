package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.SelectObjectAttr;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.OpaqueAttr;
import org.jspecify.annotations.Nullable;

/** The rules for targets and offloading handlers. Attributes of unknown dialects get the benefit of the doubt. */
final class Modules {
    private Modules() {}

    static void verifyModule(GpuModuleOp module) {
        ArrayAttr targets = module.targets();
        if (targets != null) {
            if (targets.size() == 0) {
                throw module.error("has an empty list of targets; leave it out");
            }
            for (Attribute target : targets.elements()) {
                if (!mayBeTarget(target)) {
                    throw module.error("has " + target + " among its targets, which is not a target");
                }
            }
        }
        verifyHandler(module.operation(), module.offloadingHandler());
    }

    static boolean mayBeTarget(Attribute attribute) {
        return attribute instanceof OpaqueAttr || Targets.isTarget(attribute);
    }

    static void verifyHandler(Operation op, @Nullable Attribute handler) {
        if (handler != null && !(handler instanceof OpaqueAttr) && !SelectObjectAttr.is(handler)) {
            throw op.error("needs an offloading handler such as #gpu.select_object, but has " + handler);
        }
    }
}
