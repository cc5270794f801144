package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.llvm.FCmpPredicate;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;

/**
 * Converts between a float of eight bits or fewer, which LLVM holds as an integer, and f32 or f64. It rounds to nearest
 * even, and gives what constant folding gives.
 */
final class SmallFloatCodec {
    private final Builder builder;
    private final LlvmBuilder llvm;
    private final FloatFormat small;
    private final long signBit;

    SmallFloatCodec(Builder builder, FloatFormat small) {
        this.builder = builder;
        this.llvm = new LlvmBuilder(builder);
        this.small = small;
        this.signBit = small.hasSign() ? 1L << (small.width() - 1) : 0;
    }

    /** To f32, which holds every such value exactly. */
    Value decode(Value stored) {
        Type single = stored.type().withElement(builder.types().f32());
        Value bits = llvm.zext(stored.type().withElement(builder.types().i32()), stored);
        Value magnitude = small.hasSign() ? llvm.and(bits, like(bits, signBit - 1)) : bits;
        int padding = FloatFormat.F32.fractionBits() - small.fractionBits();
        Value rebiased = llvm.add(llvm.shl(magnitude, like(bits, padding)), like(bits, rebias(FloatFormat.F32)));
        // A format without a sign has no zero either: its least exponent is an ordinary one, which f32 has as a
        // subnormal.
        Value tiny = small.hasSign()
                ? llvm.fmul(llvm.uitofp(single, magnitude), LlvmConstants.floating(builder, single, leastSubnormal()))
                : LlvmConstants.floating(builder, single, small.toDouble(BigInteger.ZERO));
        Value value = llvm.select(isBelow(magnitude, 1L << small.fractionBits()), tiny, llvm.bitcast(single, rebiased));
        if (small.hasInfinity()) {
            value = llvm.select(
                    isBelow(magnitude, largest() + 1),
                    value,
                    LlvmConstants.floating(builder, single, Double.POSITIVE_INFINITY));
        }
        if (small.hasSign()) {
            value = llvm.select(isBelow(bits, signBit), value, llvm.fneg(value));
        }
        if (!small.hasNaN()) {
            return value;
        }
        Value isNumber = small.hasSign() && !small.hasNegativeZero()
                ? llvm.icmp(bits, like(bits, signBit), ICmpPredicate.NE)
                : isBelow(magnitude, largest() + (small.hasInfinity() ? 2 : 1));
        return llvm.select(isNumber, value, LlvmConstants.floating(builder, single, Double.NaN));
    }

    /** From f32 or f64, to a format that has a sign. */
    Value encode(Value value, Type stored) {
        FloatFormat wide = ((FloatType) value.type().elementOrSelf()).format();
        Type integer = value.type().withElement(IntegerType.of(builder.context(), wide.width()));
        Value absolute = llvm.intrFabs(value);
        Value bits = llvm.bitcast(integer, absolute);
        int dropped = wide.fractionBits() - small.fractionBits();
        Value lastKept = llvm.and(llvm.lshr(bits, like(bits, dropped)), like(bits, 1));
        Value nudged = llvm.add(llvm.add(bits, lastKept), like(bits, (1L << (dropped - 1)) - 1 - rebias(wide)));
        Value normal = llvm.lshr(nudged, like(bits, dropped));
        // Added to this, a small value is rounded to a whole number of least subnormals.
        Value anchor = LlvmConstants.floating(builder, value.type(), Math.scalb(leastSubnormal(), wide.fractionBits()));
        Value subnormal = llvm.sub(llvm.bitcast(integer, llvm.fadd(absolute, anchor)), llvm.bitcast(integer, anchor));
        Value magnitude = llvm.select(isBelow(bits, rebias(wide) + (1L << wide.fractionBits())), subnormal, normal);
        magnitude = llvm.select(
                isBelow(magnitude, largest() + 1),
                magnitude,
                like(bits, small.infinity(false).longValue()));
        magnitude = llvm.select(
                llvm.fcmp(value, value, FCmpPredicate.UNO),
                like(bits, small.nan(false).longValue()),
                magnitude);
        Value negative = llvm.icmp(llvm.bitcast(integer, value), like(bits, 0), ICmpPredicate.SLT);
        if (!small.hasNegativeZero()) {
            negative = llvm.and(negative, llvm.icmp(magnitude, like(bits, 0), ICmpPredicate.NE));
        }
        return llvm.trunc(stored, llvm.select(negative, llvm.or(magnitude, like(bits, signBit)), magnitude));
    }

    /** The difference between the two biases, in the place of the wide format's exponent. */
    private long rebias(FloatFormat wide) {
        return (long) (wide.bias() - small.bias()) << wide.fractionBits();
    }

    private double leastSubnormal() {
        return small.toDouble(BigInteger.ONE);
    }

    private long largest() {
        return small.largest(false).longValue();
    }

    private Value isBelow(Value value, long bound) {
        return llvm.icmp(value, like(value, bound), ICmpPredicate.ULT);
    }

    private Value like(Value model, long number) {
        return LlvmConstants.integer(builder, model.type(), number);
    }
}
