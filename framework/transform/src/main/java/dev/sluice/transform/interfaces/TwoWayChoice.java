package dev.sluice.transform.interfaces;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;

/** The {@link Choice} of the first successor or region if a condition holds, and otherwise of the second. */
public final class TwoWayChoice implements Choice {
    @Override
    public int chosen(Operation op, IntegerAttr selector) {
        return selector.isZero() ? 1 : 0;
    }
}
