package dev.sluice.pass.builtinmath.impl;

/** A real number to more digits than a format holds, as a sum of ever smaller doubles. */
@SuppressWarnings("ImmutableEnumChecker") // The array is private and never written.
enum Constant {
    LN_2(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56),
    LOG2_E(0x1.71547652b82fep0, 0x1.777d0ffda0d24p-56),
    LOG10_E(0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57),
    THIRD(0x1.5555555555555p-2, 0x1.5555555555555p-56),
    HALF_PI(0x1.921fb54442d18p0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110);

    private final double[] parts;

    Constant(double... parts) {
        this.parts = parts;
    }

    /** Part 0 is the nearest number of the format; each later part is the nearest to what is then left. */
    double part(Format format, int index) {
        if (format == Format.DOUBLE) {
            return parts[index];
        }
        double left = parts[0];
        for (int i = 0; i < index; i++) {
            left -= format.round(left + parts[1]);
        }
        return format.round(left + parts[1]);
    }
}
