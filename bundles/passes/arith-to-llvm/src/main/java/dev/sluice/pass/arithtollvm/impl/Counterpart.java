package dev.sluice.pass.arithtollvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.IntegerOverflowFlagsAttr;
import dev.sluice.dialect.llvm.FastmathFlagsAttr;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;

/** Turns an operation, in place, into the one of LLVM's that does the same, and carries its flags over. */
final class Counterpart implements ConversionPattern {
    /** The attributes that the new operation gets from the old. */
    enum Carries {
        NOTHING,
        OVERFLOW,
        EXACTNESS,
        FASTMATH,
        PREDICATE,
        PREDICATE_AND_FASTMATH
    }

    private static final NamedAttribute[] NONE = {};

    private final String target;
    private final Carries carries;

    private Counterpart(String target, Carries carries) {
        this.target = target;
        this.carries = carries;
    }

    static ConversionPattern of(String target) {
        return of(target, Carries.NOTHING);
    }

    static ConversionPattern of(String target, Carries carries) {
        return new Counterpart(target, carries);
    }

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        return Floats.areNative(op, conversion) && Elementwise.become(op, conversion, target, attributes(op));
    }

    private NamedAttribute[] attributes(Operation op) {
        return switch (carries) {
            case NOTHING -> NONE;
            case OVERFLOW -> overflow(op);
            case EXACTNESS -> op.attribute("isExact") == null ? NONE : new NamedAttribute[] {copy(op, "isExact")};
            case FASTMATH -> LlvmValues.fastmathFlags(op).bits() == 0 ? NONE : new NamedAttribute[] {fastmath(op)};
            // Both dialects number their predicates alike.
            case PREDICATE -> new NamedAttribute[] {copy(op, "predicate")};
            case PREDICATE_AND_FASTMATH -> new NamedAttribute[] {copy(op, "predicate"), fastmath(op)};
        };
    }

    private static NamedAttribute copy(Operation op, String name) {
        return new NamedAttribute(name, requireNonNull(op.attribute(name)));
    }

    private static NamedAttribute fastmath(Operation op) {
        return new NamedAttribute("fastmathFlags", FastmathFlagsAttr.of(op.context(), LlvmValues.fastmathFlags(op)));
    }

    /** Both dialects give {@code nsw} and {@code nuw} the same bits. */
    private static NamedAttribute[] overflow(Operation op) {
        IntegerAttr bits = IntegerOverflowFlagsAttr.cast(requireNonNull(op.attribute("overflowFlags")))
                .valueAttr();
        return bits.isZero() ? NONE : new NamedAttribute[] {new NamedAttribute("overflowFlags", bits)};
    }
}
