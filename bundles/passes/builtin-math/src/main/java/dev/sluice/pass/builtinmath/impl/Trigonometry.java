package dev.sluice.pass.builtinmath.impl;

/** The circular functions of one angle, from the sine and the cosine of its rest after whole quarter turns. */
final class Trigonometry {
    private final Real x;
    private final Int quarters;
    private final Pair sine;
    private final Pair cosine;

    Trigonometry(Real x) {
        Angle angle = Angle.of(x);
        Real r = angle.rest().high();
        Real low = angle.rest().low();
        Real z = r.squared();
        this.x = x;
        this.quarters = angle.quarters();
        this.sine = new Pair(r, Polynomial.SIN.at(z).timesPlus(z.times(r), low));
        this.cosine = new Pair(
                x.constant(1), Polynomial.COS.at(z).timesPlus(z, r.negated().times(low)));
    }

    Real sin() {
        return x.is(0).pick(x, sineAfter(quarters));
    }

    Real cos() {
        return sineAfter(quarters.plus(1));
    }

    Real tan() {
        Flag odd = quarters.hasBit(0);
        Pair quotient = odd.pick(cosine.negated(), sine)
                .normalized()
                .over(odd.pick(sine, cosine).normalized());
        return x.is(0).pick(x, quotient.rounded());
    }

    private Real sineAfter(Int quarterTurns) {
        Real unsigned = quarterTurns.hasBit(0).pick(cosine.rounded(), sine.rounded());
        return quarterTurns.hasBit(1).pick(unsigned.negated(), unsigned);
    }
}
