package dev.sluice.dialect.nvvm;

import dev.sluice.dialect.gpu.ChipTable;
import dev.sluice.ir.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the NVIDIA chips that LLVM 22 knows. */
public final class NvidiaChip {
    public static final int WARP_SIZE = 32;

    private static final int STATIC_SHARED_BYTES = 48 * 1024;

    private static final ChipTable<NvidiaChip> ALL = new ChipTable<>(
            "NVIDIA",
            "nvvm",
            List.of(
                    chip(20, "", 32),
                    chip(21, "", 32),
                    chip(30, "", 32),
                    chip(32, "", 40),
                    chip(35, "", 32),
                    chip(37, "", 41),
                    chip(50, "", 40),
                    chip(52, "", 41),
                    chip(53, "", 42),
                    chip(60, "", 50),
                    chip(61, "", 50),
                    chip(62, "", 50),
                    chip(70, "", 60),
                    chip(72, "", 61),
                    chip(75, "", 63),
                    chip(80, "", 70),
                    chip(86, "", 71),
                    chip(87, "", 74),
                    chip(88, "", 90),
                    chip(89, "", 78),
                    chip(90, "", 78),
                    chip(90, "a", 80),
                    chip(100, "", 86),
                    chip(100, "a", 86),
                    chip(100, "f", 88),
                    chip(101, "", 86),
                    chip(101, "a", 86),
                    chip(101, "f", 88),
                    chip(103, "", 88),
                    chip(103, "a", 88),
                    chip(103, "f", 88),
                    chip(110, "", 90),
                    chip(110, "a", 90),
                    chip(110, "f", 90),
                    chip(120, "", 87),
                    chip(120, "a", 87),
                    chip(120, "f", 88),
                    chip(121, "", 88),
                    chip(121, "a", 88),
                    chip(121, "f", 88)));

    private final String name;
    private final int version;
    private final String suffix;
    private final int lowestPtx;

    private NvidiaChip(int version, String suffix, int lowestPtx) {
        this.name = "sm_" + version + suffix;
        this.version = version;
        this.suffix = suffix;
        this.lowestPtx = lowestPtx;
    }

    private static NvidiaChip chip(int version, String suffix, int lowestPtx) {
        return new NvidiaChip(version, suffix, lowestPtx);
    }

    public static List<NvidiaChip> all() {
        return ALL.all();
    }

    public static @Nullable NvidiaChip find(String name) {
        return ALL.find(name);
    }

    /** See {@link ChipTable#named}. */
    public static NvidiaChip named(String name) {
        return ALL.named(name);
    }

    /** See {@link ChipTable#of}. */
    public static NvidiaChip of(Operation op) {
        return ALL.of(op);
    }

    /** Such as {@code sm_90a}. */
    public String name() {
        return name;
    }

    /** The compute capability times ten: 90 for {@code sm_90a}. */
    public int version() {
        return version;
    }

    /** The first version of PTX that can name it, times ten. */
    public int lowestPtx() {
        return lowestPtx;
    }

    /** The most bytes of shared memory that a kernel may declare. More is to be had only from the launch. */
    public int staticSharedBytes() {
        // Code that is tied to one architecture may declare all that a block can have there.
        if (!suffix.equals("a")) {
            return STATIC_SHARED_BYTES;
        }
        return (version >= 120 ? 99 : 227) * 1024;
    }

    /** Whether it has a feature, with any version of PTX; see {@link Features}. */
    public boolean has(String feature) {
        return Features.holds(feature, this, Integer.MAX_VALUE);
    }

    /** "a" if its code is tied to the one architecture, "f" if to its family, and else empty. */
    String suffix() {
        return suffix;
    }

    @Override
    public String toString() {
        return name;
    }
}
