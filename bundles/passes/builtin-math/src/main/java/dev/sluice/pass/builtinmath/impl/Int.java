package dev.sluice.pass.builtinmath.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** An integer of the code being made. Arithmetic wraps around, and comparisons are signed. */
final class Int {
    final Value value;
    final Emitter emitter;

    Int(Emitter emitter, Value value) {
        this.emitter = emitter;
        this.value = value;
    }

    Int with(Value other) {
        return new Int(emitter, other);
    }

    Int constant(long number) {
        return with(ArithConstants.integer(emitter.builder, value.type(), number));
    }

    int width() {
        return ((IntegerType) value.type().elementOrSelf()).width();
    }

    Int plus(Int other) {
        return with(emitter.arith.addi(value, other.value));
    }

    Int plus(long number) {
        return plus(constant(number));
    }

    Int minus(Int other) {
        return with(emitter.arith.subi(value, other.value));
    }

    Int times(Int other) {
        return with(emitter.arith.muli(value, other.value));
    }

    Int times(long number) {
        return times(constant(number));
    }

    /** The upper half of the unsigned product. */
    Int timesHigh(Int other) {
        return with(emitter.arith.muluiExtended(value, other.value).high());
    }

    Int and(long mask) {
        return with(emitter.arith.andi(value, constant(mask).value));
    }

    Int or(Int other) {
        return with(emitter.arith.ori(value, other.value));
    }

    Int atLeast(long least) {
        return with(emitter.arith.maxsi(value, constant(least).value));
    }

    Int shiftLeft(Int count) {
        return with(emitter.arith.shli(value, count.value));
    }

    Int shiftLeft(int count) {
        return shiftLeft(constant(count));
    }

    Int shiftRight(int count) {
        return with(emitter.arith.shrsi(value, constant(count).value));
    }

    Int shiftRightUnsigned(Int count) {
        return with(emitter.arith.shrui(value, count.value));
    }

    Int shiftRightUnsigned(int count) {
        return shiftRightUnsigned(constant(count));
    }

    Flag is(long number) {
        return compare(CmpIPredicate.EQ, constant(number));
    }

    Flag isNot(long number) {
        return compare(CmpIPredicate.NE, constant(number));
    }

    Flag isNegative() {
        return compare(CmpIPredicate.SLT, constant(0));
    }

    Flag belowUnsigned(Int other) {
        return compare(CmpIPredicate.ULT, other);
    }

    Flag hasBit(int index) {
        return and(1L << index).isNot(0);
    }

    private Flag compare(CmpIPredicate predicate, Int other) {
        return new Flag(emitter, emitter.arith.cmpi(value, other.value, predicate));
    }

    /** Extends the sign, or drops the upper bits. */
    Int resized(int width) {
        if (width == width()) {
            return this;
        }
        Type type = emitter.intType(width);
        return with(width > width() ? emitter.arith.extsi(type, value) : emitter.arith.trunci(type, value));
    }

    /** The nearest float. */
    Real toReal(Format format) {
        return new Real(emitter, format, emitter.arith.sitofp(emitter.floatType(format), value));
    }

    /** The float that has these bits. */
    Real asReal(Format format) {
        return new Real(emitter, format, emitter.arith.bitcast(emitter.floatType(format), value));
    }

    /** Two to this power, which must be a normal number. */
    Real powerOfTwo(Format format) {
        return plus(format.bias).shiftLeft(format.fractionBits).asReal(format);
    }
}
