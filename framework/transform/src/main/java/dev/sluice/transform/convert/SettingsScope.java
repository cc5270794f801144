package dev.sluice.transform.convert;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;

/** A module that states, once for all within it, such things as the target, the chip and the width of an index. */
public interface SettingsScope extends OpInterface {
    Settings settings(Operation op);
}
