package dev.sluice.transform.convert;

/** The marks that a conversion puts on operations. Other drivers use other numbers, and none of these outlives a run. */
final class Marks {
    static final int NONE = 0;
    static final int PENDING = -101;
    static final int CAST = -102;
    static final int ERASED = -103;

    private Marks() {}
}
