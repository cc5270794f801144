package dev.sluice.pass.builtinmath.impl;

import dev.sluice.dialect.scf.ScfBodies;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.function.Supplier;

/** A truth value of the code being made. */
final class Flag {
    final Value value;
    private final Emitter emitter;

    Flag(Emitter emitter, Value value) {
        this.emitter = emitter;
        this.value = value;
    }

    Flag and(Flag other) {
        return new Flag(emitter, emitter.arith.andi(value, other.value));
    }

    Flag or(Flag other) {
        return new Flag(emitter, emitter.arith.ori(value, other.value));
    }

    Real pick(Real ifTrue, Real ifFalse) {
        return ifTrue.with(emitter.arith.select(value, ifTrue.value, ifFalse.value));
    }

    Real pick(double ifTrue, Real ifFalse) {
        return pick(ifFalse.constant(ifTrue), ifFalse);
    }

    Int pick(Int ifTrue, Int ifFalse) {
        return ifTrue.with(emitter.arith.select(value, ifTrue.value, ifFalse.value));
    }

    Pair pick(Pair ifTrue, Pair ifFalse) {
        return new Pair(pick(ifTrue.high(), ifFalse.high()), pick(ifTrue.low(), ifFalse.low()));
    }

    /** Unlike {@code pick}, computes only the side that is taken. For scalars only. */
    List<Value> branch(List<Type> types, Supplier<List<Value>> ifTrue, Supplier<List<Value>> ifFalse) {
        return new ScfBodies(emitter.builder)
                .ifElse(value, types, ifTrue, ifFalse)
                .results();
    }
}
