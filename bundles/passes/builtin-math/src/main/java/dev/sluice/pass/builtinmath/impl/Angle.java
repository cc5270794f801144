package dev.sluice.pass.builtinmath.impl;

import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.List;

/** An angle as a count of quarter turns, of which the two low bits matter, and a rest within about pi/4 of zero. */
record Angle(Int quarters, Pair rest) {
    /** For scalars only, as huge angles take a branch. The rest is NaN if the angle is not finite. */
    static Angle of(Real x) {
        Type real = x.value.type();
        List<Value> parts = x.abs()
                .above(x.format.moderateAngle)
                .branch(
                        List.of(x.emitter.intType(x.format.width), real, real),
                        () -> HugeAngles.reduce(x).values(),
                        () -> moderate(x).values());
        return new Angle(new Int(x.emitter, parts.get(0)), new Pair(x.with(parts.get(1)), x.with(parts.get(2))));
    }

    /** Cody and Waite's method: subtracts a multiple of pi/2, part by part. */
    private static Angle moderate(Real x) {
        Format format = x.format;
        Real.Whole quarters = x.nearestWholeTimes(2 / Math.PI);
        Real k = quarters.real();
        Real exact = k.timesPlus(-Constant.HALF_PI.part(format, 0), x);
        Pair rest =
                Pair.product(k, x.constant(-Constant.HALF_PI.part(format, 1))).plus(exact);
        Real low = k.timesPlus(-Constant.HALF_PI.part(format, 2), rest.low());
        return new Angle(quarters.integer(), Pair.orderedSum(rest.high(), low));
    }

    private List<Value> values() {
        return List.of(quarters.value, rest.high().value, rest.low().value);
    }
}
