package dev.sluice.dialect.rocdl;

import dev.sluice.dialect.gpu.ChipTable;
import dev.sluice.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the AMD chips that LLVM 22 knows, or one of its generic targets, whose code runs on a whole family. */
public final class AmdChip {
    /** Chips that have the same instructions, as far as any {@link AmdFeature} tells. */
    enum Line {
        GFX6(6, 32, "gfx600 gfx601 gfx602 hainan oland pitcairn tahiti verde"),
        GFX7(7, 64, "gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 bonaire hawaii kabini kaveri mullins"),
        GFX8(
                8,
                64,
                "gfx801 gfx802 gfx803 gfx805 gfx810 carrizo fiji iceland polaris10 polaris11 stoney tonga tongapro"),
        GFX900(9, 64, "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c gfx9-generic"),
        GFX908(9, 64, "gfx908"),
        GFX90A(9, 64, "gfx90a"),
        GFX94_GENERIC(9, 64, "gfx9-4-generic"),
        GFX942(9, 64, "gfx942"),
        GFX950(9, 160, "gfx950"),
        GFX101(10, 64, "gfx1010 gfx1011 gfx1012 gfx1013 gfx10-1-generic"),
        GFX103(10, 64, "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-3-generic"),
        GFX11(11, 64, "gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx11-generic"),
        GFX120(12, 64, "gfx1200 gfx1201 gfx12-generic"),
        GFX125(12, 320, "gfx1250 gfx1251");

        private final int generation;
        private final int sharedKibibytes;
        private final String names;

        Line(int generation, int sharedKibibytes, String names) {
            this.generation = generation;
            this.sharedKibibytes = sharedKibibytes;
            this.names = names;
        }
    }

    /** The data layout that LLVM 22 has for all of them. */
    public static final String DATA_LAYOUT = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32"
            + "-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128"
            + "-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

    private static final ChipTable<AmdChip> ALL = new ChipTable<>("AMD", "rocdl", table());

    private final String name;
    private final Line line;

    private AmdChip(String name, Line line) {
        this.name = name;
        this.line = line;
    }

    private static List<AmdChip> table() {
        List<AmdChip> chips = new ArrayList<>();
        for (Line line : Line.values()) {
            for (String name : line.names.split(" ", -1)) {
                chips.add(new AmdChip(name, line));
            }
        }
        return chips;
    }

    public static List<AmdChip> all() {
        return ALL.all();
    }

    public static @Nullable AmdChip find(String name) {
        return ALL.find(name);
    }

    /** See {@link ChipTable#named}. */
    public static AmdChip named(String name) {
        return ALL.named(name);
    }

    /** See {@link ChipTable#of}. */
    public static AmdChip of(Operation op) {
        return ALL.of(op);
    }

    /** Such as {@code gfx942}. */
    public String name() {
        return name;
    }

    /** The major version of its instruction set: 9 for {@code gfx942}. */
    public int generation() {
        return line.generation;
    }

    /** The lanes of a wavefront, unless a target's features choose otherwise. */
    public int wavefrontSize() {
        return line.generation >= 10 ? 32 : 64;
    }

    /** The lanes of a wavefront under LLVM's features, such as {@code +wavefrontsize64}. */
    public int wavefrontSize(String features) {
        return features.contains("+wavefrontsize64") ? 64 : wavefrontSize();
    }

    /** The most bytes of local data share that a kernel may declare. */
    public int staticSharedBytes() {
        return line.sharedKibibytes * 1024;
    }

    public boolean has(AmdFeature feature) {
        return feature.isOn(line);
    }

    @Override
    public String toString() {
        return name;
    }
}
