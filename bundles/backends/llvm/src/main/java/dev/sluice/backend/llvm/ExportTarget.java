package dev.sluice.backend.llvm;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.StringAttr;
import java.util.List;
import java.util.Map;

/**
 * What exported IR says about the machine that it is for.
 *
 * @param triple empty for none
 * @param dataLayout empty for none
 * @param stackAddressSpace where stack slots must lie; one that the IR wants in address space 0 is cast from there
 * @param lockstep whether threads run together, so that any function that can be called may be convergent
 * @param moduleFlags the contents of further {@code llvm.module.flags} nodes
 * @param library by name, definitions that take the place of declarations of functions
 */
public record ExportTarget(
        String triple,
        String dataLayout,
        int stackAddressSpace,
        boolean lockstep,
        List<String> moduleFlags,
        Map<String, String> library) {

    /** No more than the attributes of a module state. */
    public static ExportTarget statedBy(Operation module) {
        return new ExportTarget(
                text(module, "llvm.target_triple"), text(module, "llvm.data_layout"), 0, false, List.of(), Map.of());
    }

    private static String text(Operation module, String attribute) {
        return module.attribute(attribute) instanceof StringAttr text ? text.value() : "";
    }
}
