package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;

/** An operation whose first operand selects one of its successors or regions. See {@link TwoWayChoice}. */
public interface Choice extends OpInterface {
    /** The position of the successor or region that runs when the first operand is {@code selector}. */
    int chosen(Operation op, IntegerAttr selector);
}
