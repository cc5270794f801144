package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.PortableSpelling;
import java.util.Objects;

/** Turns an MFMA's attributes into constant operands. */
final class MfmaSpelling implements PortableSpelling {
    @Override
    public boolean respell(Operation op, Builder builder) {
        if (!MfmaArguments.hasAttributes(op)) {
            return false;
        }
        op.setOperands(Objects.requireNonNull(MfmaArguments.of(op.kind())).asOperands(op, builder));
        for (int slot = 0; slot < op.kind().definition().slots().count(); slot++) {
            op.setSlot(slot, null);
        }
        return true;
    }
}
