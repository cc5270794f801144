package dev.sluice.dialect.gpu;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.StringAttr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The targets of a {@code gpu.module}. A target is any dialect's attribute that has a string parameter {@code chip}. */
public final class Targets {
    /** The name under which a vendor's chip table gives the workgroup memory that a kernel may declare. */
    public static final String WORKGROUP_BYTES = "workgroup-bytes";

    private static final String CHIP = "chip";

    private Targets() {}

    public static boolean isTarget(Attribute attribute) {
        return attribute instanceof DialectAttr target && chipOrNull(target) != null;
    }

    public static String chip(DialectAttr target) {
        return Objects.requireNonNull(chipOrNull(target), "not a target").value();
    }

    private static @Nullable StringAttr chipOrNull(DialectAttr attribute) {
        int slot = attribute.definition().slots().indexOf(CHIP);
        return slot >= 0 && attribute.slot(slot) instanceof StringAttr chip ? chip : null;
    }

    /** The last target of the module that is or holds {@code op}, which is the one that lowerings follow. */
    public static @Nullable DialectAttr current(Operation op) {
        List<Attribute> targets = all(op);
        return !targets.isEmpty() && targets.get(targets.size() - 1) instanceof DialectAttr target ? target : null;
    }

    /** The last target of one vendor's dialect, of the module that is or holds {@code op}. */
    public static @Nullable DialectAttr current(Operation op, String dialect) {
        List<Attribute> targets = all(op);
        for (int i = targets.size() - 1; i >= 0; i--) {
            if (targets.get(i) instanceof DialectAttr target
                    && target.definition().dialectName().equals(dialect)) {
                return target;
            }
        }
        return null;
    }

    /** As {@link #current(Operation, String)}, for a vendor's own operation: another's target alone is an error at it. */
    public static @Nullable DialectAttr ofVendor(Operation op, String dialect, String vendor) {
        DialectAttr own = current(op, dialect);
        DialectAttr foreign = own == null ? current(op) : null;
        if (foreign != null && isTarget(foreign)) {
            throw op.error("is for " + vendor + "'s chips, but its module is for " + chip(foreign));
        }
        return own;
    }

    private static List<Attribute> all(Operation op) {
        Operation module = op.is(GpuOps.MODULE) ? op : op.enclosing(GpuOps.MODULE);
        return module != null && module.slot(GpuModuleOp.TARGETS_SLOT) instanceof ArrayAttr targets
                ? targets.elements()
                : List.of();
    }

    /** Makes {@code target} the module's last. */
    public static void attach(GpuModuleOp module, Attribute target) {
        List<Attribute> targets = new ArrayList<>(all(module.operation()));
        if (targets.isEmpty() || targets.get(targets.size() - 1) != target) {
            targets.add(target);
            module.operation().setSlot(GpuModuleOp.TARGETS_SLOT, ArrayAttr.of(module.context(), targets));
        }
    }
}
