package dev.sluice.dialect.nvgpu;

import java.util.List;

/** The sizes of a product of an m by k and a k by n matrix. */
public record MmaSizes(long m, long n, long k) {
    /** Reads the {@code mmaShape} of an operation, which must have three numbers. */
    public static MmaSizes of(List<Long> mmaShape) {
        return new MmaSizes(mmaShape.get(0), mmaShape.get(1), mmaShape.get(2));
    }

    /** As PTX spells it: {@code m16n8k16}. */
    @Override
    public String toString() {
        return "m" + m + "n" + n + "k" + k;
    }
}
