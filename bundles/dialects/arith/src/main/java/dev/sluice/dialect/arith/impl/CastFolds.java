package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CastOp;
import dev.sluice.dialect.arith.Elements;
import dev.sluice.dialect.arith.ExtfOp;
import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.arith.TruncfOp;
import dev.sluice.dialect.arith.TrunciOp;
import dev.sluice.dialect.arith.semantics.Casts;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import org.jspecify.annotations.Nullable;

/** Folds casts of constants, and casts of casts. */
final class CastFolds {
    private CastFolds() {}

    static @Nullable Foldable cast(CastOp op) {
        return ofConstant(op.operation());
    }

    private static @Nullable Foldable ofConstant(Operation op) {
        return Elements.fold(
                op,
                in -> Casts.apply(op.name(), in.scalar(0), op.result().type().elementOrSelf()));
    }

    /** Two extensions of one kind are one. */
    static @Nullable Foldable extension(CastOp op) {
        return skipTo(op.operation(), Producers.input(op.in(), op.operation().name()));
    }

    static @Nullable Foldable bitcast(CastOp op) {
        return op.in().type() == op.out().type()
                ? op.in()
                : skipTo(op.operation(), Producers.input(op.in(), ArithOps.BITCAST));
    }

    static @Nullable Foldable trunci(TrunciOp op) {
        CastOp extension = Producers.extension(op.in());
        Value source = extension != null ? extension.in() : Producers.input(op.in(), ArithOps.TRUNCI);
        if (source == null || Producers.elementWidth(source) < Producers.elementWidth(op.out())) {
            return ofConstant(op.operation());
        }
        // A promise about the bits dropped here says nothing of those that an earlier truncation dropped.
        TrunciOp earlier = TrunciOp.match(op.in());
        if (earlier != null) {
            op.setOverflowFlags(op.overflowFlags().and(earlier.overflowFlags()));
        }
        return skipTo(op.operation(), source);
    }

    /** Undoes a truncation only if both casts allow contraction. */
    static @Nullable Foldable extf(ExtfOp op) {
        TruncfOp narrowed = TruncfOp.match(op.in());
        if (narrowed != null
                && narrowed.in().type() == op.out().type()
                && contracts(op.fastmath())
                && contracts(narrowed.fastmath())) {
            return narrowed.in();
        }
        return ofExactConstant(op.operation());
    }

    private static boolean contracts(@Nullable FastMathFlags flags) {
        return flags != null && flags.has(FastMathFlags.CONTRACT);
    }

    static @Nullable Foldable truncf(TruncfOp op) {
        Value source = Producers.input(op.in(), ArithOps.EXTF);
        if (source != null
                && Casts.holdsAll(formatOf(op.in()), formatOf(source))
                && (source.type() == op.out().type()
                        || formatOf(source).width() > formatOf(op.out()).width())) {
            return skipTo(op.operation(), source);
        }
        return ofExactConstant(op.operation());
    }

    /** Only a number that needs no rounding converts alike in every mode and on every chip. */
    private static @Nullable Foldable ofExactConstant(Operation op) {
        return Elements.fold(op, in -> in.floating(0).convertExactly(formatOf(op.result())));
    }

    static FloatFormat formatOf(Value value) {
        return ((FloatType) value.type().elementOrSelf()).format();
    }

    /** Has a cast take {@code source} instead, or gives that if there is then nothing to convert. */
    private static @Nullable Foldable skipTo(Operation op, @Nullable Value source) {
        if (source == null || source.type() == op.result().type()) {
            return source;
        }
        op.setOperand(0, source);
        return Foldable.IN_PLACE;
    }
}
