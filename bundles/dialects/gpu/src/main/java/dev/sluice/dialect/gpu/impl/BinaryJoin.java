package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.BinaryOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.transform.interfaces.Joinable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** After a fork, one binary holds the objects of every branch. */
final class BinaryJoin implements Joinable {
    @Override
    public void absorb(Operation op, Operation other) {
        BinaryOp binary = BinaryOp.cast(op);
        BinaryOp twin = BinaryOp.cast(other);
        if (!binary.symName().equals(twin.symName())) {
            throw op.error("is '" + twin.symName() + "' in another branch of the fork, so the two cannot be joined");
        }
        Set<Attribute> objects = new LinkedHashSet<>(binary.objectsAttr().elements());
        objects.addAll(twin.objectsAttr().elements());
        binary.setObjects(List.copyOf(objects));
    }
}
