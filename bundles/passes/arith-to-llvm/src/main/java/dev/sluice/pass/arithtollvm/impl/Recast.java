package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;

/** Lowers a cast whose direction, or whether it does anything at all, shows only once its types are converted. */
final class Recast implements ConversionPattern {
    private final String unlessNarrowing;

    Recast(String unlessNarrowing) {
        this.unlessNarrowing = unlessNarrowing;
    }

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        Value in = op.operand(0);
        Type from = conversion.convertedType(in.type().elementOrSelf());
        Type to = conversion.convertedType(op.result().type().elementOrSelf());
        if (in.type() instanceof MemRefType) {
            if (from.width() != to.width()
                    || conversion.convertedType(in.type())
                            != conversion.convertedType(op.result().type())) {
                return conversion.decline("a memref cannot change its address space or the width of its elements");
            }
        } else if (from != to) {
            return Elementwise.become(op, conversion, to.width() < from.width() ? LlvmOps.TRUNC : unlessNarrowing);
        }
        conversion.replace(op, conversion.converted(in));
        return true;
    }
}
