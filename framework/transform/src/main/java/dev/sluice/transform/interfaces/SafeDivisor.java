package dev.sluice.transform.interfaces;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;

/** The {@link Speculation} of an integer division, which is safe by a constant other than 0 and -1. */
public final class SafeDivisor implements Speculation {
    @Override
    public boolean isAlwaysDefined(Operation op) {
        Attribute divisor = op.operand(1).constant();
        if (divisor instanceof DenseElementsAttr elements && elements.isSplat() && elements.size() > 0) {
            divisor = elements.get(0);
        }
        return divisor instanceof IntegerAttr number
                && number.type() == op.operand(1).type().elementOrSelf()
                && !number.isZero()
                && !number.isAllOnes();
    }
}
