package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.IndexSwitchOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.transform.interfaces.Choice;

/** Which region of an {@code scf.index_switch} runs. */
final class CaseChoice implements Choice {
    @Override
    public int chosen(Operation op, IntegerAttr selector) {
        long[] cases = IndexSwitchOp.cast(op).cases();
        for (int i = 0; i < cases.length; i++) {
            if (cases[i] == selector.value()) {
                return i + 1;
            }
        }
        return 0;
    }
}
