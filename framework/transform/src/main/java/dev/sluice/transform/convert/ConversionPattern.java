package dev.sluice.transform.convert;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;

/**
 * Converts one operation. It decides first and mutates second: nothing is rolled back, so a pattern that returns false
 * must have changed nothing. It is stateless, and the conversion is at the operation when it is called.
 *
 * <p>The operands still have their source types, and constants are converted last, so {@link Value#constant} sees them.
 * Operations that a pattern makes or changes are converted in turn, as is its own if that stays.
 */
@FunctionalInterface
public interface ConversionPattern {
    boolean apply(Operation op, Conversion conversion);
}
